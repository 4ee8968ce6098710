// Light with none of our art under it: on a copy of the HOST's drawing, or as the FACTOR that art
// is multiplied by, or as the VEIL that is then added, or as a whole light FIELD.
#include "affine.glsl"
#include "common.glsl"
#include "night.glsl"
#include "srgb.glsl"

uniform mediump sampler2D u_host;
uniform vec4 u_hostArea;   // Round the centres of its pixels in that copy.
uniform vec4 u_toHost[2];  // From gl_FragCoord to those.
uniform vec2 u_hostTraits; // 1 if it is sRGB; 1 if its alpha means nothing.
uniform vec4 u_toLight;
uniform vec4 u_toPixel[2]; // From gl_FragCoord to a pixel of the view.

#ifdef FIELD
layout(location = 0) out vec4 o_field[4];
#else
out vec4 o_color;
#endif

vec3 shown(vec4 art, vec2 pixel) {
#ifdef LIT
    art = lit(art, vec3(0.0, 0.0, 1.0), pixel, pixel * u_toLight.xy + u_toLight.zw);
#endif
    return graded(art, pixel).rgb;
}

vec3 veilAt(vec2 pixel) {
    return shown(vec4(0.0, 0.0, 0.0, 1.0), pixel);
}

// Surplus light is not linear in the art, so this is exact there for mid grey only.
vec3 factorAt(vec2 pixel) {
    return 2.0 * (shown(vec4(0.5, 0.5, 0.5, 1.0), pixel) - veilAt(pixel));
}

vec4 litHostAt(vec2 pixel) {
    vec2 within = clamp(mapped(gl_FragCoord.xy, u_toHost), u_hostArea.xy, u_hostArea.zw);
    vec4 host = textureLod(u_host, within / vec2(textureSize(u_host, 0)), 0.0);
    if (u_hostTraits.x > 0.5)
        host.rgb = toSrgb(host.rgb);
    // A colour that is brighter than its alpha was not premultiplied by it.
    float cover = u_hostTraits.y > 0.5 || peak(host.rgb) > host.a + 0.01 ? 1.0 : host.a;
    vec3 color = shown(vec4(min(host.rgb, 1.0), cover), pixel);
#ifdef FLOATS
    color += max(host.rgb - 1.0, 0.0) * factorAt(pixel);
#endif
#if defined(LIT) && !defined(PIXEL_ART)
    color += ditherAt(ditherPhase(pixel)) * cover;
#endif
    return vec4(color, host.a);
}

void main() {
    vec2 pixel = mapped(gl_FragCoord.xy, u_toPixel);
#if defined(FIELD) // As light_field.glsl reads it.
    vec2 towards = vec2(0.5);
#ifdef LIGHT_MAP
    vec2 at = pixel * u_toLight.xy + u_toLight.zw;
    vec3 weights = textureLod(u_lightMap, at, 0.0).rgb + 1e-5;
    towards = vec2(dot(textureLod(u_slopeX, at, 0.0).rgb, weights),
                   dot(textureLod(u_slopeY, at, 0.0).rgb, weights)) /
              dot(weights, vec3(1.0));
#endif
    vec3 light = factorAt(pixel);
    vec3 veil = veilAt(pixel);
    float dye = lastDye;
    lampGain = 0.0;
    vec3 lampless = veilAt(pixel);
    o_field[0] = vec4(light, lampless.r);
    o_field[1] = vec4(veil, lampless.g);
    o_field[2] = vec4(factorAt(pixel), lampless.b);
    o_field[3] = vec4(towards, dye, lastDye);
#elif defined(HOST)
    o_color = litHostAt(pixel);
#elif defined(VEIL)
    o_color = vec4(veilAt(pixel), 1.0);
#else
    o_color = vec4(factorAt(pixel), 1.0);
#endif
}
