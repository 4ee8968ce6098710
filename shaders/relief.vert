#include "quad.glsl"

layout(location = 0) in vec4 a_bounds;   // In the G-buffer's texels.
layout(location = 1) in vec4 a_toSource; // Scale and offset, from those to the relief's own.
layout(location = 2) in vec4 a_source;   // The relief's place in its texture.
// The scale of its heights; its mass; 1 to keep its rim; a character's depth, in texels.
layout(location = 3) in vec4 a_changes;

uniform vec2 u_mapSize;

flat out vec4 v_toSource;
flat out vec4 v_source;
flat out vec4 v_changes;

void main() {
    gl_Position =
        vec4(mix(a_bounds.xy, a_bounds.zw, quadCorner()) / u_mapSize * 2.0 - 1.0, 0.0, 1.0);
    v_toSource = a_toSource;
    v_source = a_source;
    v_changes = a_changes;
}
