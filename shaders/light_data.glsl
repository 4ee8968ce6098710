// A light as LightBatch packs it, in seven vectors. Lengths are in light map texels, with y down.
struct Light {
    vec2 position; // Vector 0.
    float innerRadius;
    float inverseFade;
    vec3 color; // Vector 1. It has the intensity in it.
    float falloff;
    vec2 axis;        // Vector 2.
    float cosOuter;   // Of half the outer cone.
    float coneScale;  // 1 / the step from that to the inner cone's.
    float halfLength; // Vector 3.
    float height;
    float cookie; // Its tile in the atlas, or -1.
    float sourceRadius;
    vec2 hubOffset; // Vector 4. To where its shadows start.
    float firstSlice;
    float sliceCount;
    float sourceHalfLength; // Vector 5.
    float maskChannel;      // Within its texture of a shadow mask.
    float dye;
    float casters;   // 256 times its caster slot plus 1, and then its holder's mass.
    float firstSide; // Vector 6. Where its polygon's sides start among the outlines,
    float firstPane; // and where those end and its glass starts.
    float endPane;
    float spread; // Of its polygon.
};

Light unpackLight(vec4 v0, vec4 v1, vec4 v2, vec4 v3, vec4 v4, vec4 v5, vec4 v6) {
    return Light(v0.xy, v0.z, v0.w, v1.rgb, v1.a, v2.xy, v2.z, v2.w, v3.x, v3.y, v3.z, v3.w, v4.xy,
                 v4.z, v4.w, v5.x, v5.y, v5.z, v5.w, v6.x, v6.y, v6.z, v6.w);
}

#ifdef DEPTH
// The ground's stretch; texels to a scene unit; the height of the tallest pixel, in texels.
uniform vec4 u_depth;
#endif

float fadedRadius(Light light) {
    return light.innerRadius + 1.0 / light.inverseFade + light.spread;
}
