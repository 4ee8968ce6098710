uniform mediump sampler2D u_source;
uniform vec2 u_size;
uniform vec2 u_way;
uniform vec4 u_taps[PAIRS]; // Distance in texels, weight.
uniform float u_total;

out vec4 o_color;

vec4 sourceAt(float along) {
    return texture(u_source, (gl_FragCoord.xy + u_way * along) / u_size);
}

void main() {
    vec4 sum = sourceAt(0.0);
    for (int i = 0; i < PAIRS; ++i)
        sum += (sourceAt(u_taps[i].x) + sourceAt(-u_taps[i].x)) * u_taps[i].y;
    o_color = sum / u_total;
}
