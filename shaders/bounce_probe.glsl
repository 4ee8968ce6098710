// What the passes of bounced light know of a probe. BounceProbePass packs it.

uniform highp usampler2D u_links;

struct Probe {
    uvec2 links;  // A byte for each level, with a bit for each way that is open.
    uint walls;   // The same, for the ways in which a wall is next.
    bool isAir;
    bool mayEmit; // Not if its cell may hold art from the far side of a thin wall.
    ivec2 toAir;  // For one in a solid, the step to the probe that lights it.
    float scale;  // What the gathered light is multiplied by.
};

Probe probeAt(ivec2 texel) {
    uvec4 words = texelFetch(u_links, texel, 0);
    return Probe(words.xy, words.y >> 8 & 255u, (words.y & 0x10000u) != 0u, (words.y & 0x20000u) != 0u,
                 ivec2(words.z & 255u, words.z >> 8) - 128, uintBitsToFloat(words.w));
}

// Floats are kept in integer textures, since GLES 3.0 need not draw into float ones.
vec4 floatsAt(highp usampler2D map, ivec2 texel) {
    return uintBitsToFloat(texelFetch(map, texel, 0));
}
