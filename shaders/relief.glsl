// Reads the G-buffer, which holds the relief of what stands.
uniform highp sampler2D u_relief;

Relief reliefAt(ivec2 texel) {
    return unpackRelief(floor(texelFetch(u_relief, texel, 0) * 255.0 + 0.5));
}
