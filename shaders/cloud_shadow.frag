#include "daylight.glsl"

uniform mediump sampler2D u_noise;
uniform vec4 u_toNoise;

out vec4 o_shade;

void main() {
    float cloud = textureLod(u_noise, gl_FragCoord.xy * u_toNoise.xy + u_toNoise.zw, 0.0).r;
    o_shade = 1.0 - sunPassingAt(gl_FragCoord.xy) * (1.0 - cloud);
}
