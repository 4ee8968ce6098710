#include "common.glsl"

uniform mediump sampler2D u_source;
uniform vec4 u_toSource; // Scale and offset, from gl_FragCoord to (u, v).
uniform float u_threshold;

out vec4 o_color;

#ifdef QUARTER
const int side = 4;
#else
const int side = 2;
#endif

// A texel's pixels are judged one by one, since their average would hide a spark.
void main() {
    vec3 sum = vec3(0.0);
    for (int i = 0; i < side * side; ++i) {
        vec2 at = gl_FragCoord.xy + (vec2(i % side, i / side) + 0.5) / float(side) - 0.5;
        vec3 color = textureLod(u_source, at * u_toSource.xy + u_toSource.zw, 0.0).rgb;
        sum += color * smoothstep(u_threshold, 1.0, peak(color));
    }
    o_color = vec4(sum / float(side * side), 1.0);
}
