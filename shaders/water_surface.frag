#include "daylight.glsl"
#include "water.glsl"

uniform mediump sampler2D u_zoneMap;
uniform vec4 u_toZones;
uniform vec4 u_sky;
uniform vec4 u_glint; // The colour of the sun or the moon.

out vec4 o_color;

// A step to the side, by whole pixels of the art if it has them.
vec2 bentBy(float amount) {
#ifdef PIXEL_ART
    return vec2(floor(amount * u_sizes.x / u_artPixels.x + 0.5) * u_artPixels.x, 0.0);
#else
    return vec2(amount * u_sizes.x, 0.0);
#endif
}

// What is mirrored at a pixel, and how much of it.
vec4 mirroredAt(vec2 pixel) {
    vec2 mirror = mirrorAt(pixel);
    vec2 source = vec2(pixel.x, 2.0 * mirror.x - pixel.y);
    float range = (pixel.y - source.y) / u_sizes.y;
#if defined(DEPTH)
    Relief relief = standingAt(source);
    float miss = abs(source.y + relief.height * u_artPixels.x - mirror.x);
    float share = step(0.5, relief.mass) * step(miss, 24.0 * u_sizes.x) *
                  (1.0 - smoothstep(0.55, 1.0, range));
#elif defined(SIDE)
    float share = 1.0 - smoothstep(0.3, 1.0, range);
#else
    float share = 1.0 - smoothstep(0.0, 0.45, range); // All lies flat, so there is only a bank.
#endif
    vec4 color = texelAt(u_behind, source);
    return vec4(color.rgb, mirror.y * share * color.a * smoothstep(0.0, 8.0, source.y));
}

void main() {
    vec2 pixel = gl_FragCoord.xy;
    vec4 mask = texelAt(u_mask, pixel);
    if (mask.a == 0.0)
        discard;
    vec4 behind = texelAt(u_behind, pixel);
    vec3 look = texelAt(u_looks, pixel).rgb;
    float wave = waveAt(snapped(pixel));

    // Under a bank or a line of foam, the mask may hold another water that is hidden.
    vec2 beside = pixel + bentBy(5.0 * look.r * wave);
    vec4 bent = texelAt(u_mask, beside);
    vec3 color = waterSeen(bent, texelAt(u_behind, beside)) > 0.9 ? bent.rgb : mask.rgb;
    float open = 1.0;
#ifdef ZONE_MAP
    open -= textureLod(u_zoneMap, pixel * u_toZones.xy + u_toZones.zw, 0.0).a;
#endif
    vec4 mirrored = mirroredAt(vec2(
        clamp(pixel.x + bentBy(8.0 * look.r * wave).x, 0.5, float(textureSize(u_mask, 0).x) - 0.5),
        pixel.y));
    float crest = smoothstep(0.1, 0.4, wave) * min(2.5 * look.r, 1.0);
    color = mix(color, u_sky.rgb * behind.a, look.g * open * (0.22 + 0.25 * crest));
    color = mix(color, mix(mirrored.rgb, mirrored.rgb * color, 0.25),
                mirrored.a * look.g * (0.95 - 0.25 * crest));

    // Fine ripples on the crests of the waves catch the light.
    float fine = valueNoise(3.0 * (snapped(pixel) * u_toWaves[1].xy + u_toWaves[1].zw));
    float sparkle = smoothstep(0.0, 0.07, min(wave, 0.5) + fine - 1.42 + 0.25 * look.b) *
                    min(1.5 * look.b, 1.0);
    color += (behind.a - color) * u_glint.rgb *
             (sparkle * open * sunPassingAt(pixel).r * (1.0 - mirrored.a * look.g));
    o_color = vec4(mix(behind.rgb, color, waterSeen(mask, behind)), behind.a);
}
