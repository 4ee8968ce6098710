// The part of light_model.glsl that a game's own shaders get too.
FORMULA float peak(vec3 color) {
    return max(color.r, max(color.g, color.b));
}

FORMULA float luma(vec3 color) {
    return dot(color, vec3(0.2126f, 0.7152f, 0.0722f));
}

// Moves art towards its own grey, so that a coloured light shows on it. Art that already has the
// light's colour keeps it. So does water, which would turn to mud, or under a yellow light to
// green.
FORMULA vec3 dyed(vec3 art, vec3 light, float dye) {
    float top = max(peak(art), 1e-3f);
    float warmth =
        (art.r - max(art.g, art.b)) / top * clamp(1.0f + 5.0f * (light.r - light.b), 0.0f, 1.0f);
    float blueness = clamp(4.0f * (art.b - max(art.r, art.g)) / top, 0.0f, 0.8f);
    float kept = clamp(2.5f * warmth, blueness, 0.8f);
    art.b *= 1.0f + min(2.0f * dye, 1.0f) * blueness *
                        clamp(light.g / max(light.b, 1e-3f) - 1.0f, 0.0f, 0.6f);
    return mix(art, vec3(0.5f * (luma(art) + top)), dye * (1.0f - kept));
}
