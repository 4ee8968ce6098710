vec4 effect(vec2 uv) {
    vec2 at = uv * size / grain;
    float thickness = 0.7 * noise(at) + 0.3 * noise(at * 2.7 + 11.0);
    // Starts below zero, so that at amount 0 not even the border shows.
    float left = thickness - mix(-edge, 1.0, amount);
    vec4 color = source(uv);
    if (left < edge)
        color.rgb = mix(color.rgb, edge_color.rgb * color.a, edge_color.a);
    return left < 0.0 ? vec4(0.0) : color;
}
