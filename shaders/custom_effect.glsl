// What a studio's effect is given, besides source() and its parameters.
vec2 size;
float time;
float hour;

float latticeNoise(ivec2 cell) {
    cell = ((cell + 16384) & 32767) - 16384; // It repeats where a phase wraps.
    uint bits = uint(cell.x) * 0x9e3779b1u ^ uint(cell.y) * 0x85ebca77u;
    bits = (bits ^ (bits >> 15)) * 0x2c1b3c6du;
    bits = (bits ^ (bits >> 12)) * 0x297a2d39u;
    return float(bits >> 8) / 16777216.0;
}

// It is called noise() there. From 0 to 1, with about one bump for each unit.
float smoothNoise(vec2 at) {
    ivec2 cell = ivec2(floor(at));
    vec2 t = smoothstep(0.0, 1.0, fract(at));
    return mix(mix(latticeNoise(cell), latticeNoise(cell + ivec2(1, 0)), t.x),
               mix(latticeNoise(cell + ivec2(0, 1)), latticeNoise(cell + ivec2(1, 1)), t.x), t.y);
}
