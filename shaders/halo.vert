#include "quad.glsl"

// In pixels of the view.
layout(location = 0) in vec4 a_bounds;
layout(location = 1) in vec4 a_line;   // The centre; the step to one end.
layout(location = 2) in vec4 a_air;    // Its colour; its radius.
layout(location = 3) in vec4 a_source; // The same.
layout(location = 4) in vec4 a_ground; // The y of the ground under it.

uniform vec4 u_toClip;

out vec2 v_pixel;
flat out vec4 v_line;
flat out vec4 v_air;
flat out vec4 v_source;
flat out float v_groundY;

void main() {
    v_pixel = mix(a_bounds.xy, a_bounds.zw, quadCorner());
    gl_Position = vec4(v_pixel * u_toClip.xy + u_toClip.zw, 0.0, 1.0);
    v_line = a_line;
    v_air = a_air;
    v_source = a_source;
    v_groundY = a_ground.x;
}
