#define ONE_LIGHT
#include "common.glsl"
#include "light.glsl"

flat in vec4 v_packed0;
flat in vec4 v_packed1;
flat in vec4 v_packed2;
flat in vec4 v_packed3;
flat in vec4 v_packed4;
flat in vec4 v_packed5;
flat in vec4 v_packed6;

layout(location = 0) out vec4 o_light;
#ifdef SLOPES
layout(location = 1) out vec4 o_fromRight;
layout(location = 2) out vec4 o_fromBelow;
#endif
#if defined(DYE_MAP) && defined(SLOPES)
layout(location = 3) out vec4 o_dye;
#elif defined(DYE_MAP)
layout(location = 1) out vec4 o_dye;
#endif

void main() {
    LightSample one = sampleLight(
        unpackLight(v_packed0, v_packed1, v_packed2, v_packed3, v_packed4, v_packed5, v_packed6),
        gl_FragCoord.xy, reliefHere());
    o_light = one.light;
#ifdef DYE_MAP
    o_dye = vec4(one.dye, 0.0, 0.0);
#endif
#ifdef SLOPES
    o_fromRight = vec4(one.fromRight, 0.0);
    o_fromBelow = vec4(one.fromBelow, 0.0);
#endif
}
