// One level of the à-trous filter, from the coarsest down. It leaves, for the next, what a tap
// finds at this probe, and what one finds that a wall stops here.
#include "bounce_probe.glsl"

uniform highp usampler2D u_sum;
uniform highp usampler2D u_surfaces;
uniform highp usampler2D u_extras;
uniform int u_cells; // The step of this level.
// At the next level, those of the floor, of glowing art, of light that bounces again, and of a
// wall.
uniform vec4 u_weights;

out uvec4 o_sum;

ivec4 tap(ivec2 way, int run) {
    return stepsOf(texelFetch(u_sum, ivec2(gl_FragCoord.xy) + way * min(run, u_cells), 0),
                   run < u_cells);
}

void main() {
    ivec2 here = ivec2(gl_FragCoord.xy);
    vec4 sum = vec4(0.0);
#ifndef FIRST
    Probe probe = probeAt(here);
    ivec4 a = probe.straightRuns;
    ivec4 b = probe.slantedRuns;
    sum = vec4(4 * tap(ivec2(0), u_cells) +
               2 * (tap(ivec2(1, 0), a.x) + tap(ivec2(0, 1), a.y) + tap(ivec2(-1, 0), a.z) +
                    tap(ivec2(0, -1), a.w)) +
               tap(ivec2(1, 1), b.x) + tap(ivec2(-1, 1), b.y) + tap(ivec2(-1, -1), b.z) +
               tap(ivec2(1, -1), b.w)) /
          (16.0 * perUnit);
#endif
#ifdef LAST
    o_sum = pairOf(sum, vec4(0.0));
#else
    uvec4 surfaces = texelFetch(u_surfaces, here, 0);
    uvec4 extras = texelFetch(u_extras, here, 0);
    vec4 ground = halfOf(surfaces, false);
    sum +=
        ground * u_weights.x + halfOf(extras, false) * u_weights.y + sum * (ground.a * u_weights.z);
    o_sum = pairOf(sum, halfOf(surfaces, true) * u_weights.w + halfOf(extras, true) * sum);
#endif
}
