// The light that each probe's cell gives off. Alpha holds the luma of the art that does so.
#include "bounce_probe.glsl"
#include "common.glsl"
#include "night.glsl"

uniform mediump sampler2D u_albedo;
uniform mediump sampler2D u_emission;
uniform vec4 u_toLight;

layout(location = 0) out uvec4 o_surfaces; // From the floor, and from the walls beside it.
layout(location = 1) out uvec4 o_extras;   // From glowing art; the colour of those walls.

vec3 albedoAt(ivec2 texel) {
    vec4 art = texelFetch(u_albedo, texel, 0);
    return art.rgb + 0.5 * (1.0 - art.a); // A host's own art is not known.
}

vec3 emissionAt(ivec2 texel) {
    return probeAt(texel).mayEmit ? texelFetch(u_emission, texel, 0).rgb : vec3(0.0);
}

vec3 shown(float grey) {
    vec2 pixel = gl_FragCoord.xy;
    return lit(vec4(vec3(grey), 1.0), vec3(0.0, 0.0, 1.0), pixel,
               pixel * u_toLight.xy + u_toLight.zw)
        .rgb;
}

void main() {
    ivec2 here = ivec2(gl_FragCoord.xy);
    Probe probe = probeAt(here);
    vec3 light = 2.0 * (shown(0.5) - shown(0.0));

    // Green grass would turn firelight olive, so the floor gives a coloured light back much as it
    // is.
    vec3 own = albedoAt(here);
    float colored = 1.0 - min(light.r, min(light.g, light.b)) / max(peak(light), 1e-4);
    own = mix(own, vec3(luma(own)), min(1.5 * colored, 0.8));

    vec4 walls = vec4(own, 1.0) * 1e-3;
    vec3 emission = emissionAt(here);
    ivec2 way = ivec2(1, 0);
    for (uint bit = 1u; bit < 256u && probe.walls != 0u && probe.walls != 255u; bit <<= 1) {
        if ((probe.walls & bit) != 0u) {
            walls += vec4(albedoAt(here + way), 1.0);
#ifdef GLOW
            emission += probeAt(here + way).isAir ? vec3(0.0) : emissionAt(here + way);
#endif
        }
        way = sign(ivec2(way.x - way.y, way.x + way.y));
    }
    vec3 wall = walls.rgb / walls.a;
    o_surfaces = pairOf(vec4(own * light, luma(own)), vec4(wall * light, luma(wall)));
    o_extras = pairOf(vec4(emission, 0.0), vec4(wall, luma(wall)));
}
