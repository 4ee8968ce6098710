#include "common.glsl"
#include "overlay.glsl"
#include "weather_model.glsl"

uniform mediump sampler2D u_air;
uniform vec4 u_toAir;

flat in vec4 v_first;  // From a step in pixels to one in the unit disc.
flat in vec4 v_second; // Its colour.
flat in vec4 v_third;  // Its centre.
flat in vec4 v_fourth; // How many turns an arm makes; how far they have spun; the core's radius.

out vec4 o_color;

// Threads that run along the spiral. The noise is read round a circle, so it has no seam.
float threadsAt(float turn, float range, float count) {
    vec2 circle = vec2(cos(tau * turn), sin(tau * turn));
    return valueNoise(circle * count + vec2(16.0 + 2.5 * range, 16.0));
}

void main() {
    vec2 pixel = snapped(pixelHere());
    vec2 place = mat2(v_first.xy, v_first.zw) * (pixel - v_third.xy);
    float range = length(place);
    float core = v_fourth.z;
    if (range >= 1.0 || range < core)
        discard;
    float inward = 1.0 - (range - core) / (1.0 - core);
    float turn = atan(place.y, place.x + 1e-6) / tau - v_fourth.x * inward * (0.6 + 0.6 * inward);
    float arms = 0.55 * threadsAt(turn - v_fourth.y, range, 1.6) +
                 0.45 * threadsAt(turn - 2.0 * v_fourth.y, range, 4.0);
    arms = smoothstep(0.3, 0.8, arms);
#ifdef FOAM
    float foam = arms * arms * smoothstep(0.0, 0.5, inward) * (1.0 - smoothstep(0.8, 1.0, inward));
    vec3 air = textureLod(u_air, pixel * u_toAir.xy + u_toAir.zw, 0.0).rgb;
    float hollow = 0.85 * inward * inward * inward;
    o_color = vec4(v_second.rgb * air * foam, foam + hollow * (1.0 - foam)) * v_second.a;
#else
    float body = smoothstep(0.0, 0.45 - 0.3 * arms, inward);
    float heat = body * (arms * (0.55 + 0.55 * inward) + 0.22 + 0.75 * pow(inward, 6.0));
    vec3 color = v_second.rgb * min(1.25 * heat, 1.0);
    color += (1.0 - color) * smoothstep(0.7, 1.35, heat);
    o_color = vec4(color, max(0.85 * body * body, peak(color))) * v_second.a;
#endif
}
