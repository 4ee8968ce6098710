#include "weather_model.glsl"

uniform vec4 u_toNoise[3]; // Scale and offset: for the clouds, and for two sheets of fog.
uniform float u_cover;

out vec4 o_noise;

vec2 placeIn(int field) {
    return gl_FragCoord.xy * u_toNoise[field].xy + u_toNoise[field].zw;
}

void main() {
    o_noise = vec4(0.0);
#ifdef CLOUDS
    o_noise.r = cloudShade(placeIn(0), u_cover);
#endif
#ifdef FOG
    o_noise.g = fogWisps(placeIn(1), placeIn(2));
#endif
}
