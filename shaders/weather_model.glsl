// The formulas of weather. Like light_model.glsl, this is both GLSL and C++.
#ifdef __cplusplus
#define FORMULA inline
#else
#define FORMULA
#endif

// From 0 to 1. It repeats every 256, so that a place far out in a level can be wrapped for a float.
FORMULA float latticeNoise(int x, int y) {
    uint bits = (uint(x) & 255u) * 0x9e3779b1u + (uint(y) & 255u) * 0x85ebca77u;
    bits = (bits ^ (bits >> 15u)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 13u)) * 0x297a2d39u;
    return float(bits >> 8u) / 16777216.0f;
}

FORMULA float valueNoise(vec2 at) {
    vec2 cell = floor(at);
    vec2 t = at - cell;
    t = t * t * (3.0f - 2.0f * t);
    int x = int(cell.x);
    int y = int(cell.y);
    return mix(mix(latticeNoise(x, y), latticeNoise(x + 1, y), t.x),
               mix(latticeNoise(x, y + 1), latticeNoise(x + 1, y + 1), t.x), t.y);
}

// Each octave is turned, which hides the lattice. The result is spread evenly from 0 to 1.
FORMULA float fractalNoise(vec2 at) {
    float sum = 0.0f;
    float weight = 0.57f;
    for (int octave = 0; octave < 4; ++octave) {
        sum += weight * (valueNoise(at) - 0.5f);
        at = vec2(2.0f * at.x + at.y + 0.37f, 2.0f * at.y - at.x + 0.71f);
        weight *= 0.45f;
    }
    return 1.0f / (1.0f + exp(-12.0f * sum));
}

// How deep a place lies in the shadow of clouds. Its mean is `cover`.
FORMULA float cloudShade(vec2 at, float cover) {
    float edge = 0.2f * min(1.0f, 4.0f * min(cover, 1.0f - cover) + 0.02f);
    return smoothstep(-edge, edge, cover - fractalNoise(at));
}

// How thick fog's wisps are, from 0 to 1. Two sheets slide over each other.
FORMULA float fogWisps(vec2 first, vec2 second) {
    return 0.15f + 0.85f * smoothstep(0.1f, 1.9f, fractalNoise(first) + fractalNoise(second));
}

// How much fog hides, where it is so thick and at a height in fog heights.
FORMULA float fogCover(float thickness, float height) {
    return 1.0f - exp(-2.2f * thickness * exp(-max(height, 0.0f)));
}

#undef FORMULA
