// Reads the sun's maps, for the passes that let it under roofs. Each u_to... is the scale and
// offset from a pixel to a map.

uniform mediump sampler2D u_sunMap;
uniform mediump sampler2D u_patchMap;
uniform vec4 u_toSun;
uniform vec4 u_toPatches;

// The share of each channel that is not in shadow. In a side view, its alpha is for the air.
vec4 sunPassingAt(vec2 pixel) {
#if defined(SUN_MAP) && defined(SUN_COLORS)
    return 1.0 - textureLod(u_sunMap, pixel * u_toSun.xy + u_toSun.zw, 0.0);
#elif defined(SUN_MAP)
    return 1.0 - textureLod(u_sunMap, pixel * u_toSun.xy + u_toSun.zw, 0.0).rrrr;
#else
    return vec4(1.0);
#endif
}

// How far a pixel is in the patch behind an opening, and how high up that its ray came in.
vec2 patchAt(vec2 pixel) {
#ifdef PATCH_MAP
    return textureLod(u_patchMap, pixel * u_toPatches.xy + u_toPatches.zw, 0.0).rg;
#else
    return vec2(0.0);
#endif
}
