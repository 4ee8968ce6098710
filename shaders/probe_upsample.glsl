// The probes' value at the texel that is being drawn, as ProbeGrid::sample() gives it.

uniform mediump sampler2D u_probes;
uniform vec4 u_toProbes; // The offset, and then the scale, from gl_FragCoord to their texels.

#ifdef AT_WALLS
#include "data.glsl"

uniform highp sampler2D u_walls;

flat in vec4 v_square;

vec4 probesHere() {
    vec2 at = clamp(gl_FragCoord.xy * u_toProbes.z + u_toProbes.xy - 0.5 - v_square.xy, 0.0, 1.0);
    vec2 near = 1.001 - at;
    vec2 far = 0.001 + at;
    vec4 weights = vec4(near.x, far.x, near.x, far.x) * vec4(near.yy, far.yy);
    for (int i = int(v_square.z); i < int(v_square.w); ++i) {
        vec4 wall = texelFetch(u_walls, dataTexel(i), 0);
        weights *= 1.0 - vec4(leavesThrough(vec2(0.0, 0.0), at, wall.xy, wall.zw),
                              leavesThrough(vec2(1.0, 0.0), at, wall.xy, wall.zw),
                              leavesThrough(vec2(0.0, 1.0), at, wall.xy, wall.zw),
                              leavesThrough(vec2(1.0, 1.0), at, wall.xy, wall.zw));
    }
    ivec2 first = ivec2(v_square.xy);
    return mat4(texelFetch(u_probes, first, 0), texelFetch(u_probes, first + ivec2(1, 0), 0),
                texelFetch(u_probes, first + ivec2(0, 1), 0), texelFetch(u_probes, first + 1, 0)) *
           weights / (dot(weights, vec4(1.0)) + 1e-9);
}
#else
uniform vec2 u_perProbe;

vec4 probesHere() {
    return textureLod(u_probes, (gl_FragCoord.xy * u_toProbes.z + u_toProbes.xy) * u_perProbe, 0.0);
}
#endif
