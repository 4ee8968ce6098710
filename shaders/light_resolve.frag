#include "common.glsl"
#include "light_sample.glsl"
// After that, whose struct it takes.
#include "light_map.glsl"

uniform highp sampler2D u_sum;
uniform highp sampler2D u_fromRight;
uniform highp sampler2D u_fromBelow;
uniform highp sampler2D u_dye;
uniform vec2 u_perTexel;

// A half float overflows in a heap of very strong lights.
vec4 sumIn(highp sampler2D sums) {
    return min(textureLod(sums, gl_FragCoord.xy * u_perTexel, 0.0), 65000.0);
}

void main() {
#ifdef ONLY_COARSE
    writeLightMap(noLights());
#else
    writeLightMap(
        LightSample(sumIn(u_sum), sumIn(u_fromRight).rgb, sumIn(u_fromBelow).rgb, sumIn(u_dye).rg));
#endif
}
