#include "shadow_texel.glsl"

in float v_value;
flat in float v_mass;

out vec4 o_texel;

void main() {
#ifdef UNCOVER
    o_texel = vec4(0.0, 0.0, 0.0, 1.0); // Blending keeps the rest, and clears the alpha.
#else
    o_texel = packShadowTexel(v_value, v_mass);
#endif
}
