layout(location = 0) in vec4 a_corner; // x, y in pixels; u, v
layout(location = 1) in vec4 a_tint;
layout(location = 2) in vec4 a_relief; // Where a normal map's red and green point, in the scene.
layout(location = 3) in vec4 a_glow;

uniform vec4 u_toClip; // Scale and offset.

out vec2 v_uv;
out vec2 v_pixel;
flat out vec4 v_tint;
flat out vec4 v_relief;
flat out vec4 v_glow;

void main() {
    gl_Position = vec4(a_corner.xy * u_toClip.xy + u_toClip.zw, 0.0, 1.0);
    v_uv = a_corner.zw;
    v_pixel = a_corner.xy;
    v_tint = a_tint;
    v_relief = a_relief;
    v_glow = a_glow;
}
