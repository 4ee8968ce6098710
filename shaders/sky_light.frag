// The zone map of a side view, where the ground overhead is a zone.
#include "daylight.glsl"
#include "light_model.glsl"
#include "probe_upsample.glsl"

uniform vec4 u_underground;
uniform vec4 u_sun;

out vec4 o_ambient;

void main() {
    o_ambient = underCover(u_underground.rgb, u_sun.rgb * sunPassingAt(gl_FragCoord.xy).rgb,
                           1.0 - probesHere().r);
}
