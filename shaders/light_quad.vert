#include "quad.glsl"

// The members of a Light.
layout(location = 0) in vec4 a_reach;
layout(location = 1) in vec4 a_color;
layout(location = 2) in vec4 a_aim;
layout(location = 3) in vec4 a_body;
layout(location = 4) in vec4 a_fan;
layout(location = 5) in vec4 a_shade;

uniform vec2 u_mapSize;

flat out vec4 v_reach;
flat out vec4 v_color;
flat out vec4 v_aim;
flat out vec4 v_body;
flat out vec4 v_fan;
flat out vec4 v_shade;

void main() {
    vec2 extent = abs(a_aim.xy) * a_body.x + (a_reach.z + 1.0 / a_reach.w + 0.5);
    vec2 corner = clamp(a_reach.xy + (quadCorner() * 2.0 - 1.0) * extent, vec2(0.0), u_mapSize);
    gl_Position = vec4(corner / u_mapSize * 2.0 - 1.0, 0.0, 1.0);
    v_reach = a_reach;
    v_color = a_color;
    v_aim = a_aim;
    v_body = a_body;
    v_fan = a_fan;
    v_shade = a_shade;
}
