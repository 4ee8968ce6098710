// Lays the sky and the light map on premultiplied art.

uniform mediump sampler2D u_lightMap;
uniform vec4 u_ambient;
uniform vec4 u_night; // Premultiplied.

vec4 lightAt(vec2 mapUv) {
#ifdef LIGHT_MAP
    return texture(u_lightMap, mapUv);
#else
    return vec4(0.0);
#endif
}

vec4 lit(vec4 art, vec4 light) {
    vec3 inTheDark = art.rgb * u_ambient.rgb * (1.0 - u_night.a) + u_night.rgb * art.a;
    vec3 color = mix(inTheDark, art.rgb, light.rgb);
    // Surplus light brightens along a curve that nears white and never passes it.
    vec3 surplus = art.rgb * light.rgb * (3.0 * light.a);
    color = (color + surplus) * (art.a / (art.a + peak(surplus) + 1e-6));
    return vec4(color, art.a);
}

// The night alone, for where no art is.
vec4 veil(vec4 light) {
    float cover = u_night.a * (1.0 - peak(light.rgb));
    return vec4(min(u_night.rgb * (1.0 - light.rgb), cover), cover);
}
