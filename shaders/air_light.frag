#include "common.glsl"
#include "night.glsl"

uniform mediump sampler2D u_noise;
uniform mediump sampler2D u_shelter;
uniform vec4 u_toNoise;
uniform vec4 u_toShelter;
uniform vec4 u_toLight;
uniform vec2 u_floor; // The y at which a side view's fog is thickest; 1 over its height.

out vec4 o_air;

void main() {
    vec2 pixel = gl_FragCoord.xy;
    vec4 color = vec4(1.0);
#ifdef LIT
    color = lit(color, vec3(0.0, 0.0, 1.0), pixel, pixel * u_toLight.xy + u_toLight.zw);
#endif
    o_air = vec4(graded(color, pixel).rgb, 0.0);
#ifdef FOG
    o_air.a = mapAt(u_noise, u_toNoise, pixel).g;
#endif
#ifdef SHELTER
    o_air.a *= 1.0 - 0.85 * mapAt(u_shelter, u_toShelter, pixel).a;
#endif
#ifdef SIDE
    o_air.a *= 0.25 + 0.75 * exp(min((pixel.y - u_floor.x) * u_floor.y, 0.0));
#endif
}
