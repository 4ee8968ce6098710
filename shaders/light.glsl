// What one light adds to one point, for both techniques. Lengths are in light map texels, with y
// down as in the scene: maps are stored top row first.

struct Light {
    vec4 reach; // x, y, glare, 1 / fade
    vec4 color; // r, g, b with the intensity in them, falloff
};

// The light so far: its colour, and how much of the night it has cleared.
#define LightSum vec4

float falloff(Light light, float range) {
    float t = clamp((range - light.reach.z) * light.reach.w, 0.0, 1.0);
    float bell = 1.0 - t * t;
    return light.color.w > 0.5 ? 1.0 - t : bell * bell;
}

LightSum shine(Light light, vec2 point) {
    float share = falloff(light, distance(point, light.reach.xy));
    float strength = peak(light.color.rgb);
    // Past intensity 1, the night clears sooner but still with no rim.
    float cleared = strength * share / (1.0 + max(strength - 1.0, 0.0) * share);
    return LightSum(light.color.rgb * share, cleared);
}

// The texture technique does this by blending.
LightSum combine(LightSum sum, LightSum light) {
#ifdef BRIGHTEST
    return max(sum, light);
#else
    return LightSum(sum.rgb + light.rgb, light.a + sum.a * (1.0 - light.a));
#endif
}
