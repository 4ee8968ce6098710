uniform mediump sampler2D u_source;
uniform vec4 u_toSource; // Scale and offset, from gl_FragCoord to (u, v).

out vec4 o_color;

void main() {
    o_color = texture(u_source, gl_FragCoord.xy * u_toSource.xy + u_toSource.zw);
}
