vec4 effect(vec2 uv) {
    vec2 at = uv * size / grain + vec2(0.0, risen);
    vec2 animation = vec2(noise(at), noise(at + vec2(31.0, 17.0))) * 2.0 - 1.0;
    // Calm at the border, so that the sprite still meets what is round it.
    vec2 inset = min(uv, 1.0 - uv) * size;
    float calm = smoothstep(0.0, 2.0 * strength + 1.0, min(inset.x, inset.y));
    return source(uv + animation * (strength * calm) / size);
}
