#include "common.glsl"
#include "light_map.glsl"

uniform highp sampler2D u_sum;

out vec4 o_light;

void main() {
    // A half float overflows in a heap of very strong lights.
    o_light = lightMapTexel(min(texelFetch(u_sum, ivec2(gl_FragCoord.xy), 0), 65000.0));
}
