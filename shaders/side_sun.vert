#include "quad.glsl"

// In sun space, where x runs across the rays and y along them.
layout(location = 0) in vec4 a_bounds;
layout(location = 1) in vec4 a_side;
layout(location = 2) in vec4 a_stops;
layout(location = 3) in vec4 a_lightDepth;

uniform vec4 u_axes; // Where a step in x, and one in y, lead in clip space.
uniform vec2 u_origin;

out vec2 v_point;
flat out vec4 v_side;
flat out vec4 v_stops;
flat out float v_lightDepth;

void main() {
    v_point = mix(a_bounds.xy, a_bounds.zw, quadCorner());
    gl_Position = vec4(u_origin + u_axes.xy * v_point.x + u_axes.zw * v_point.y, 0.0, 1.0);
    v_side = a_side;
    v_stops = a_stops;
    v_lightDepth = a_lightDepth.x;
}
