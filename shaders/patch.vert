#include "quad.glsl"

// Of an OpeningState.
layout(location = 0) in vec4 a_extent;
layout(location = 1) in vec4 a_axes;   // In clip space.
layout(location = 2) in vec4 a_origin; // The same; how soft it is.

out vec2 v_at;
flat out vec2 v_soft;

void main() {
    v_at = mix(a_extent.xy, a_extent.zw, quadCorner());
    v_soft = a_origin.zw;
    gl_Position = vec4(a_origin.xy + a_axes.xy * v_at.x + a_axes.zw * v_at.y, 0.0, 1.0);
}
