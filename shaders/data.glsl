// Where element `index` of a gl::DataTexture is.
ivec2 dataTexel(int index) {
    return ivec2(index & 2047, index >> 11);
}
