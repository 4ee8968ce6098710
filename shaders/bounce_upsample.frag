#include "light_model.glsl"
#include "probe_upsample.glsl"

out vec4 o_bounce;

void main() {
    o_bounce = probesHere();
}
