// Light with none of our art under it: on a copy of the HOST's drawing, or as the FACTOR that art
// is multiplied by, or as the VEIL that is then added.
#include "common.glsl"
#include "night.glsl"

uniform mediump sampler2D u_host;
uniform vec4 u_hostArea; // x, y, width and height, as in glViewport.
uniform float u_hostIsSrgb;
uniform vec4 u_toLight;
uniform vec4 u_toPixel; // From gl_FragCoord to a pixel of the view.

out vec4 o_color;

vec3 shown(vec3 art, vec2 pixel) {
    vec4 color = vec4(art, 1.0);
#ifdef LIT
    color = lit(color, vec3(0.0, 0.0, 1.0), pixel, pixel * u_toLight.xy + u_toLight.zw);
#endif
    return graded(color, pixel).rgb;
}

void main() {
    vec2 pixel = gl_FragCoord.xy * u_toPixel.xy + u_toPixel.zw;
#if defined(HOST)
    vec2 within = clamp(vec2(pixel.x, u_hostArea.w - pixel.y), vec2(0.5), u_hostArea.zw - 0.5);
    o_color = texelFetch(u_host, ivec2(max(u_hostArea.xy + within, 0.0)), 0);
    if (u_hostIsSrgb > 0.5) // Reading has decoded it, and we work on the stored values.
        o_color.rgb = mix(o_color.rgb * 12.92, 1.055 * pow(o_color.rgb, vec3(1.0 / 2.4)) - 0.055,
                          step(0.0031308, o_color.rgb));
    o_color.rgb = shown(o_color.rgb, pixel);
#if defined(LIT) && !defined(PIXEL_ART)
    o_color.rgb += ditherAt(ditherPhase(pixel));
#endif
#elif defined(VEIL)
    o_color = vec4(shown(vec3(0.0), pixel), 1.0);
#else
    // Surplus light is not linear in the art, so this is exact there for mid grey only.
    o_color = vec4(2.0 * (shown(vec3(0.5), pixel) - shown(vec3(0.0), pixel)), 1.0);
#endif
}
