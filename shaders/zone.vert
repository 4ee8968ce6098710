#include "quad.glsl"

layout(location = 0) in vec4 a_bounds; // In texels.
layout(location = 1) in vec4 a_ambient;
layout(location = 2) in vec4 a_sides; // The first, the end; half the soft edge.

uniform vec2 u_mapSize;

flat out vec4 v_ambient;
flat out vec4 v_sides;

void main() {
    vec2 corner = clamp(mix(a_bounds.xy, a_bounds.zw, quadCorner()), vec2(0.0), u_mapSize);
    gl_Position = vec4(corner / u_mapSize * 2.0 - 1.0, 0.0, 1.0);
    v_ambient = a_ambient;
    v_sides = a_sides;
}
