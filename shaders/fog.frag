#include "common.glsl"
#include "overlay.glsl"
#include "weather_model.glsl"

uniform mediump sampler2D u_air;
uniform mediump sampler2D u_roofs;
uniform vec4 u_toAir;
uniform vec4 u_toRoofs;
uniform vec4 u_color;
uniform vec2 u_fog; // How thick; 1 over its height.

out vec4 o_color;

void main() {
    vec2 pixel = snapped(pixelHere());
    vec4 air = textureLod(u_air, pixel * u_toAir.xy + u_toAir.zw, 0.0);
#ifdef ROOFS
    air.a *= 1.0 - textureLod(u_roofs, pixel * u_toRoofs.xy + u_toRoofs.zw, 0.0).r;
#endif
    float cover = fogCover(u_fog.x * air.a, standingAt(pixel).height * u_fog.y);
    // Dim light scatters less than it seems to light the ground, which keeps a night dark.
    o_color = vec4(air.rgb * u_color.rgb * (0.55 + 0.45 * peak(air.rgb)), 1.0) * cover;
#ifndef PIXEL_ART
    o_color.rgb += ditherAt(ditherPhase(pixel));
#endif
}
