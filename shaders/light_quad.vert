#include "quad.glsl"

layout(location = 0) in vec4 a_reach;
layout(location = 1) in vec4 a_color;

uniform vec2 u_mapSize;

flat out vec4 v_reach;
flat out vec4 v_color;

void main() {
    float radius = a_reach.z + 1.0 / a_reach.w + 0.5;
    vec2 corner = clamp(a_reach.xy + (quadCorner() * 2.0 - 1.0) * radius, vec2(0.0), u_mapSize);
    gl_Position = vec4(corner / u_mapSize * 2.0 - 1.0, 0.0, 1.0);
    v_reach = a_reach;
    v_color = a_color;
}
