// The blend modes of SVG and CSS. With no variant flag, it multiplies.

uniform mediump sampler2D u_layer;
uniform mediump sampler2D u_behind;

out vec4 o_color;

vec3 hardLight(vec3 under, vec3 over) {
    return mix(2.0 * under * over, 1.0 - 2.0 * (1.0 - under) * (1.0 - over), step(0.5, over));
}

vec3 blended(vec3 under, vec3 over) {
#if defined(OVERLAY)
    return hardLight(over, under);
#elif defined(DARKEN)
    return min(under, over);
#elif defined(LIGHTEN)
    return max(under, over);
#elif defined(COLOR_DODGE)
    return min(under / max(1.0 - over, 1e-4), 1.0);
#elif defined(COLOR_BURN)
    return 1.0 - min((1.0 - under) / max(over, 1e-4), 1.0);
#elif defined(HARD_LIGHT)
    return hardLight(under, over);
#elif defined(SOFT_LIGHT)
    vec3 lifted =
        mix(((16.0 * under - 12.0) * under + 4.0) * under, sqrt(under), step(0.25, under));
    return under + (2.0 * over - 1.0) * mix(under * (1.0 - under), lifted - under, step(0.5, over));
#elif defined(DIFFERENCE)
    return abs(under - over);
#elif defined(EXCLUSION)
    return under + over - 2.0 * under * over;
#else
    return under * over;
#endif
}

void main() {
    vec4 over = texelFetch(u_layer, ivec2(gl_FragCoord.xy), 0);
    vec4 under = texelFetch(u_behind, ivec2(gl_FragCoord.xy), 0);
    vec3 both =
        blended(min(under.rgb / max(under.a, 1e-4), 1.0), min(over.rgb / max(over.a, 1e-4), 1.0));
    o_color =
        over * (1.0 - under.a) + under * (1.0 - over.a) + vec4(both, 1.0) * (over.a * under.a);
}
