// One level of the filter of ProbeGrid::spread(), from the coarsest down.
#include "bounce_probe.glsl"

uniform highp usampler2D u_sum;
uniform highp usampler2D u_floor;
uniform highp usampler2D u_upright;
uniform int u_level;     // Which is spread now.
uniform vec2 u_weights; // Of the two sources, at the next level.

out uvec4 o_sum;

void main() {
    ivec2 here = ivec2(gl_FragCoord.xy);
    vec4 sum = vec4(0.0);
#ifndef FIRST
    uvec2 links = probeAt(here).links;
    uint open = u_level < 4 ? links.x >> (8 * u_level) : links.y;
    int cells = 1 << u_level;
#define TAP(bit, x, y) floatsAt(u_sum, here + ivec2(x, y) * (cells * int(open >> bit & 1u)))
    sum = floatsAt(u_sum, here) / 4.0 +
          (TAP(0, 1, 0) + TAP(2, 0, 1) + TAP(4, -1, 0) + TAP(6, 0, -1)) / 8.0 +
          (TAP(1, 1, 1) + TAP(3, -1, 1) + TAP(5, -1, -1) + TAP(7, 1, -1)) / 16.0;
#endif
#ifndef LAST
    sum += floatsAt(u_floor, here) * u_weights.x + floatsAt(u_upright, here) * u_weights.y;
#endif
    o_sum = floatBitsToUint(sum);
}
