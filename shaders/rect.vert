#include "quad.glsl"

layout(location = 0) in vec4 a_bounds; // From 0 to 1 across the target.

void main() {
    gl_Position = vec4(mix(a_bounds.xy, a_bounds.zw, quadCorner()) * 2.0 - 1.0, 0.0, 1.0);
}
