#include "light_model.glsl"

const float tau = 6.28318530718;

// Noise of just under half an 8-bit level either way: it breaks up bands in a gradient, and leaves
// a value that is already on a level where it is.
float ditherAt(float phase) {
    return fract(phase) * (0.96 / 255.0) - (0.48 / 255.0);
}

uniform float u_ditherStart; // From ditherStartOf().

// It is linear, so a vertex shader can work it out.
float ditherPhase(vec2 pixel) {
    return dot(pixel, vec2(0.7548776662, 0.5698402910)) + u_ditherStart;
}
