// Writes how much of a light each texel sees, to one of the eight channels of a shadow mask.
#define ONE_LIGHT
#define ONLY_SHADOWS
#include "common.glsl"
#include "light.glsl"
#include "light_quad.glsl"

uniform float u_channel;

layout(location = 0) out vec4 o_mask[2];

void main() {
    float seen = sampleOwnLight().light.a;
    o_mask[0] = seen * vec4(equal(vec4(u_channel), vec4(0.0, 1.0, 2.0, 3.0)));
    o_mask[1] = seen * vec4(equal(vec4(u_channel), vec4(4.0, 5.0, 6.0, 7.0)));
}
