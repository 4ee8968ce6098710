#include "common.glsl"

uniform mediump sampler2D u_source;
uniform vec4 u_toSource; // Scale and offset, from gl_FragCoord to (u, v).
uniform float u_threshold;

out vec4 o_color;

vec3 brightAt(vec2 offset) {
    vec3 color = texture(u_source, (gl_FragCoord.xy + offset) * u_toSource.xy + u_toSource.zw).rgb;
    return color * smoothstep(u_threshold, 1.0, peak(color));
}

// Four pixels are judged one by one, since their average would hide a spark.
void main() {
    o_color = vec4(brightAt(vec2(-0.25, -0.25)) + brightAt(vec2(0.25, -0.25)) +
                       brightAt(vec2(-0.25, 0.25)) + brightAt(vec2(0.25, 0.25)),
                   4.0) /
              4.0;
}
