// What one light adds to one point, for both techniques. Lengths are in light map texels, with y
// down as in the scene: maps are stored top row first.

struct Light {
    vec4 reach; // x, y, glare, 1 / fade
    vec4 color; // r, g, b with the intensity in them, falloff
};

float falloff(Light light, float range) {
    float t = clamp((range - light.reach.z) * light.reach.w, 0.0, 1.0);
    float bell = 1.0 - t * t;
    return light.color.w > 0.5 ? 1.0 - t : bell * bell;
}

// The light's colour at a point, and the share of the night that it clears there.
vec4 shine(Light light, vec2 point) {
    float share = falloff(light, distance(point, light.reach.xy));
    float strength = peak(light.color.rgb);
    // Past intensity 1, the night clears sooner but still with no rim.
    float cleared = strength * share / (1.0 + max(strength - 1.0, 0.0) * share);
    return vec4(light.color.rgb * share, cleared);
}

// Adds a light to a sum, whose alpha is the share of the night that is left. The texture technique
// does this by blending.
vec4 combine(vec4 sum, vec4 light) {
#ifdef BRIGHTEST
    return max(sum, light);
#else
    return vec4(sum.rgb + light.rgb, sum.a * (1.0 - light.a));
#endif
}
