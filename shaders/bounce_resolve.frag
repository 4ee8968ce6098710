// The bounced light at each probe. Alpha is the root of the luma of the light that was bounced.
#include "bounce_probe.glsl"
#include "light_model.glsl"

uniform highp usampler2D u_sum;
uniform float u_strength;

out vec4 o_bounce;

void main() {
    Probe probe = probeAt(ivec2(gl_FragCoord.xy));
    vec4 sum = halfOf(texelFetch(u_sum, ivec2(gl_FragCoord.xy) + probe.toAir, 0), false);
    vec3 light = sum.rgb * (probe.share * u_strength);
    float over = max(peak(light) - 0.6, 0.0); // A shoulder, which keeps the hue.
    light *= 1.0 - over * over / (over + 0.4) / max(peak(light), 1e-4);
    o_bounce = vec4(light, sqrt(luma(sum.rgb) / max(sum.a, 1e-4)));
}
