// Writes the share of a light that reaches each texel, but for its cookie and glass, to its channel
// of a shadow mask. The square root keeps dim light fine.
#define ONE_LIGHT
#define TO_MASK
#include "common.glsl"
#include "light.glsl"
#include "light_quad.glsl"

layout(location = 0) out vec4 o_mask[4]; // Only one is drawn to.

void main() {
    o_mask[0] = o_mask[1] = o_mask[2] = o_mask[3] =
        vec4(sqrt(sampleOwnLight().light.a) * ownChannel(ownLight()), 0.0);
}
