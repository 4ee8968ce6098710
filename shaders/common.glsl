const float tau = 6.28318530718;

float peak(vec3 color) {
    return max(color.r, max(color.g, color.b));
}

// Noise of just under half an 8-bit level either way: it breaks up bands in a gradient, and leaves
// a value that is already on a level where it is.
float dither() {
    float noise = fract(dot(gl_FragCoord.xy, vec2(0.7548776662, 0.5698402910)));
    return (noise - 0.5) * (0.96 / 255.0);
}
