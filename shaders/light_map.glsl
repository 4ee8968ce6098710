// Writes summed light to a light map.
#include "coarse_light.glsl"

layout(location = 0) out vec4 o_light;
#ifdef SLOPES
// For each channel, the mean x and y of the step towards its lights, from -1 at 0 to 1 at 1.
layout(location = 1) out vec4 o_slopeX;
layout(location = 2) out vec4 o_slopeY;
#endif
#if defined(DYE_MAP) && defined(SLOPES)
layout(location = 3) out vec4 o_dye;
#elif defined(DYE_MAP)
layout(location = 1) out vec4 o_dye;
#endif

void writeLightMap(LightSample fine) {
    LightSample lights = withCoarseLights(fine);
    vec4 sum = lights.light;
#ifdef DYE_MAP
    o_dye = vec4(lights.dye.x / max(lights.dye.y, 1e-4));
#endif
#ifdef BRIGHTEST
    o_light = resolvedLight(sum.rgb, 0.0);
#else
    o_light = resolvedLight(sum.rgb, sum.a);
#endif
#ifndef PIXEL_ART
    o_light += ditherAt(exactDitherPhase(ivec2(gl_FragCoord.xy)));
#endif
#ifdef SLOPES
    o_slopeX = vec4(0.5 * (lights.fromRight + 1e-4) / (sum.rgb + 1e-4), 1.0);
    o_slopeY = vec4(0.5 * (lights.fromBelow + 1e-4) / (sum.rgb + 1e-4), 1.0);
#endif
}
