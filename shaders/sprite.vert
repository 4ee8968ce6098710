layout(location = 0) in vec4 a_corner; // x, y in pixels; u, v
layout(location = 1) in vec4 a_tint;

uniform vec2 u_viewSize;
uniform vec4 u_pixelsToMap; // Scale, offset.

out vec2 v_uv;
out vec2 v_mapUv;
flat out vec4 v_tint;

void main() {
    gl_Position = vec4(a_corner.xy / u_viewSize * vec2(2.0, -2.0) + vec2(-1.0, 1.0), 0.0, 1.0);
    v_uv = a_corner.zw;
    v_mapUv = a_corner.xy * u_pixelsToMap.xy + u_pixelsToMap.zw;
    v_tint = a_tint;
}
