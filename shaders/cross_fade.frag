// Blended over a map of one channel, it mixes a share of another into it.
uniform mediump sampler2D u_source;
uniform vec4 u_toSource; // Scale and offset, from gl_FragCoord to (u, v).
uniform float u_share;

out vec4 o_color;

void main() {
    float source = texture(u_source, gl_FragCoord.xy * u_toSource.xy + u_toSource.zw).r;
    o_color = vec4(vec3(source), 1.0) * u_share;
}
