#include "light_model.glsl"

in vec2 v_at;
flat in vec2 v_soft;

out vec4 o_patch;

void main() {
    o_patch = vec4(patchShare(v_at, v_soft), v_at.y, 0.0, 0.0);
}
