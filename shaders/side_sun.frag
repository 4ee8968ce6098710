#include "light_model.glsl"

uniform vec2 u_blur; // The sun's softness, and the size of a texel.

in vec2 v_point;
flat in vec4 v_side;
flat in vec4 v_stops;
flat in float v_lightDepth;

out vec4 o_shade;

void main() {
    o_shade =
        v_stops * shadeBehind(v_point, v_side.xy, v_side.zw, v_lightDepth, u_blur.x, u_blur.y).xxxy;
}
