#include "light_model.glsl"

const float tau = 6.28318530718;

// Noise of just under half an 8-bit level either way: it breaks up bands in a gradient, and leaves
// a value that is already on a level where it is.
float ditherAt(float phase) {
    return fract(phase) * (0.96 / 255.0) - (0.48 / 255.0);
}

uniform float u_ditherStart; // From ditherStartOf().

// The R2 sequence, in 65,536ths.
const ivec2 ditherStep = ivec2(49471, 37345);

// It is linear, so a vertex shader can work it out.
float ditherPhase(vec2 pixel) {
    return dot(pixel, vec2(ditherStep) / 65536.0) + u_ditherStart;
}

// The same with no rounding, so that a texel's noise does not change as its map scrolls.
float exactDitherPhase(ivec2 texel) {
    ivec2 steps = texel * ditherStep + ditherStep / 2;
    return float((steps.x + steps.y + int(u_ditherStart * 65536.0)) & 65535) / 65536.0;
}
