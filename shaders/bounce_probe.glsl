// What the passes of bounced light know of a probe. BounceProbePass packs it.

uniform highp usampler2D u_links;

struct Probe {
    ivec4 straightRuns; // How many cells of air there are, clockwise from the right.
    ivec4 slantedRuns;
    uint walls; // A bit for each way in which a wall is next.
    bool isAir;
    bool mayEmit; // Not if its cell may hold art from the far side of a thin wall.
    ivec2 toAir;  // For one in a solid, the step to the probe that lights it,
    float share;  // and how much of that light is left.
};

ivec4 bytesOf(uint word) {
    return ivec4(uvec4(word, word >> 8, word >> 16, word >> 24) & 255u);
}

Probe probeAt(ivec2 texel) {
    uvec4 words = texelFetch(u_links, texel, 0);
    ivec4 bytes = bytesOf(words.z);
    return Probe(bytesOf(words.x), bytesOf(words.y), uint(bytes.z), (bytes.w & 1) != 0,
                 (bytes.w & 2) != 0, bytes.xy - 128, uintBitsToFloat(words.w));
}

// A texel holds two colours in fixed point, since GLES 3.0 need not draw into float textures.
const float perUnit = 2048.0;

uvec4 pairOf(vec4 first, vec4 second) {
    uvec4 low = uvec4(ivec4(clamp(first * perUnit + 0.5, 0.0, 65535.0)));
    return low | uvec4(ivec4(clamp(second * perUnit + 0.5, 0.0, 65535.0))) << 16;
}

ivec4 stepsOf(uvec4 pair, bool second) {
    return ivec4(second ? pair >> 16 : pair & 65535u);
}

vec4 halfOf(uvec4 pair, bool second) {
    return vec4(stepsOf(pair, second)) / perUnit;
}
