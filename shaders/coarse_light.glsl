// The sums of the smooth lights, which have been drawn at a lower resolution.
#ifdef COARSE_SUMS
uniform highp sampler2D u_coarseSum;
uniform highp sampler2D u_coarseRight;
uniform highp sampler2D u_coarseBelow;
uniform highp sampler2D u_coarseDye;
uniform vec4 u_toCoarse;

vec4 coarseSumIn(highp sampler2D sums) {
    return min(textureLod(sums, gl_FragCoord.xy * u_toCoarse.xy + u_toCoarse.zw, 0.0), 65000.0);
}
#endif

LightSample withCoarseLights(LightSample sum) {
#ifdef COARSE_SUMS
    vec4 light = coarseSumIn(u_coarseSum);
#ifndef BRIGHTEST
    light.a = 1.0 - light.a; // As of one light.
#endif
    return combine(sum, LightSample(light, coarseSumIn(u_coarseRight).rgb,
                                    coarseSumIn(u_coarseBelow).rgb, coarseSumIn(u_coarseDye).rg));
#else
    return sum;
#endif
}
