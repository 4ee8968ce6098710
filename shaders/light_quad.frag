#include "common.glsl"
#include "light.glsl"

flat in vec4 v_reach;
flat in vec4 v_color;

out vec4 o_sum;

void main() {
    o_sum = shine(Light(v_reach, v_color), gl_FragCoord.xy);
}
