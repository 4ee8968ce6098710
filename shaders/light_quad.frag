#define ONE_LIGHT
#include "common.glsl"
#include "light.glsl"
#include "light_quad.glsl"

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
    LightSample one = sampleOwnLight();
    o_light = one.light;
#ifdef DYE_MAP
    o_dye = vec4(one.dye, 0.0, 0.0);
#endif
#ifdef SLOPES
    o_fromRight = vec4(one.fromRight, 0.0);
    o_fromBelow = vec4(one.fromBelow, 0.0);
#endif
}
