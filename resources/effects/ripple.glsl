vec4 effect(vec2 uv) {
    vec2 offset = (uv - centre) * size;
    float range = max(length(offset), 1e-3);
    float wave = sin(6.2831853 * fract(range / wavelength - fract(waves)));
    float left = max(1.0 - range / reach, 0.0) * min(range / wavelength, 1.0);
    return source(uv + offset / range * (wave * strength * left) / size);
}
