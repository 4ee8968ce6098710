#define ONE_LIGHT
#include "common.glsl"
#include "light.glsl"

flat in vec4 v_reach;
flat in vec4 v_color;
flat in vec4 v_aim;
flat in vec4 v_body;
flat in vec4 v_fan;
flat in vec4 v_shade;

layout(location = 0) out vec4 o_light;
#ifdef SLOPES
layout(location = 1) out vec4 o_fromRight;
layout(location = 2) out vec4 o_fromBelow;
#endif

void main() {
    Shine one = shine(Light(v_reach, v_color, v_aim, v_body, v_fan, v_shade), gl_FragCoord.xy);
    o_light = one.light;
#ifdef SLOPES
    o_fromRight = vec4(one.fromRight, 0.0);
    o_fromBelow = vec4(one.fromBelow, 0.0);
#endif
}
