#include "common.glsl"
#include "overlay.glsl"

uniform mediump sampler2D u_air;
uniform mediump sampler2D u_lamps;
uniform vec4 u_toAir;
uniform vec4 u_toLamps;

flat in vec4 v_first;  // The centre; a ParticleState's halfLine.
flat in vec4 v_second; // Its colour.
flat in vec4 v_third;  // Its radius; its Shape; its Light; 1 if it lies on the ground.

out vec4 o_color;

float coverAt(vec2 offset) {
    float radius = v_third.x;
    vec2 line = v_first.zw;
    if (v_third.y == 1.0) {
        float bell = max(1.0 - dot(offset, offset) / (radius * radius), 0.0);
        return bell * bell;
    }
    float along = clamp(dot(offset, line) / max(dot(line, line), 1e-6), -1.0, 1.0);
    float away = length(offset - line * along);
    float strength = line.y > 2.0 * radius ? 0.75 + 0.45 * along : 1.0; // A drop has a tail.
    if (v_third.y == 2.0) {
        vec2 within = offset / line;
        away = abs(length(within) - 1.0) * length(within) / max(length(within / line), 1e-6);
        strength = step(1e-3, length(within));
    }
#ifdef PIXEL_ART
    return step(away, radius) * strength;
#else
    return clamp(radius - away + 0.5, 0.0, 1.0) * strength;
#endif
}

void main() {
    vec2 pixel = snapped(pixelHere());
    o_color = vec4(v_second.rgb, 1.0) * min(v_second.a * coverAt(pixel - v_first.xy), 1.0);
    if (o_color.a < 0.002)
        discard;
    Relief relief = standingAt(pixel);
    if (v_third.w * relief.mass > 0.0 && relief.upness < 0.5)
        discard;
#ifdef AIR
    // A drop is brighter than the air round it, and never quite lost in the dark.
    vec3 air = textureLod(u_air, pixel * u_toAir.xy + u_toAir.zw, 0.0).rgb;
    if (v_third.z == 1.0)
        o_color.rgb *= v_third.y == 1.0 ? air : min(1.3 * air + 0.12, 1.0);
#endif
    if (v_third.z == 0.0)
        o_color.a *= 0.5; // It shines: half of it adds.
    if (v_third.z == 2.0) {
#ifdef LAMPS
        vec3 lamps = textureLod(u_lamps, pixel * u_toLamps.xy + u_toLamps.zw, 0.0).rgb;
        o_color = vec4(o_color.rgb * lamps * peak(lamps), 0.0);
#else
        discard;
#endif
    }
}
