// A quad for each instance, whose other vectors are the fragment shader's own business.
#include "affine.glsl"
#include "quad.glsl"

layout(location = 0) in vec4 a_bounds; // In pixels of the view.
layout(location = 1) in vec4 a_first;
layout(location = 2) in vec4 a_second;
layout(location = 3) in vec4 a_third;
layout(location = 4) in vec4 a_fourth;

uniform vec4 u_toClip[2];

flat out vec4 v_first;
flat out vec4 v_second;
flat out vec4 v_third;
flat out vec4 v_fourth;

void main() {
    vec2 corner = mix(a_bounds.xy, a_bounds.zw, quadCorner());
#ifdef SHEARED
    corner.x += a_fourth.x * (corner.y - a_first.y);
#endif
    gl_Position = vec4(mapped(corner, u_toClip), 0.0, 1.0);
    v_first = a_first;
    v_second = a_second;
    v_third = a_third;
    v_fourth = a_fourth;
}
