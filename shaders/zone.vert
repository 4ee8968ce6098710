#include "quad.glsl"

// One tile of a zone, in texels.
layout(location = 0) in vec4 a_bounds;
layout(location = 1) in vec4 a_ambient;
layout(
    location = 2) in vec4 a_sides; // The first, the end; the soft edge; 1 if the anchor is inside.
layout(location = 3) in vec4 a_anchor; // Its place; the daylight in the patches, and all over.

uniform vec2 u_mapSize;

flat out vec4 v_ambient;
flat out vec4 v_sides;
flat out vec4 v_anchor;

void main() {
    gl_Position =
        vec4(mix(a_bounds.xy, a_bounds.zw, quadCorner()) / u_mapSize * 2.0 - 1.0, 0.0, 1.0);
    v_ambient = a_ambient;
    v_sides = a_sides;
    v_anchor = a_anchor;
}
