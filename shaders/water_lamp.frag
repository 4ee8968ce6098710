// A lamp's reflection, which waves break up into a streak.
#include "water.glsl"

flat in vec4 v_first; // Its middle; half its size.
flat in vec4 v_second;

out vec4 o_color;

void main() {
    vec2 pixel = snapped(gl_FragCoord.xy);
    vec4 mask = texelAt(u_mask, gl_FragCoord.xy);
    if (mask.a == 0.0)
        discard;
    vec3 look = texelAt(u_looks, gl_FragCoord.xy).rgb;
    float wave = waveAt(pixel);
    vec2 away = pixel + vec2(wave * u_sizes.x * (3.0 + 10.0 * look.r), 0.0) - v_first.xy;
#ifdef SIDE
    vec2 mirror = mirrorAt(gl_FragCoord.xy);
    away.y = mirror.y > 0.0 && v_first.y < mirror.x ? 2.0 * mirror.x - pixel.y - v_first.y : 1e6;
#endif
    away /= v_first.zw;
    float bell = max(1.0 - dot(away, away), 0.0);
    float level =
        bell * bell * (0.45 + 1.1 * smoothstep(-0.15, 0.2, wave)) * min(1.4 * look.g, 1.0);
    vec3 color =
        min(v_second.rgb * level, 1.0) * waterSeen(mask, texelAt(u_behind, gl_FragCoord.xy));
    o_color = vec4(color, peak(color));
}
