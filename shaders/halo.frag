#include "common.glsl"
#include "overlay.glsl"

flat in vec4 v_first;  // The centre; the step to one end.
flat in vec4 v_second; // The air's colour; its radius.
flat in vec4 v_third;  // The same for the source.
flat in vec4 v_fourth; // The y of the ground under it.

out vec4 o_color;

void main() {
    vec2 pixel = snapped(pixelHere());
    vec2 offset = pixel - v_first.xy;
    offset -= v_first.zw *
              clamp(dot(offset, v_first.zw) / max(dot(v_first.zw, v_first.zw), 1e-6), -1.0, 1.0);
    vec2 seen = vec2(1.0);
    Relief relief = standingAt(pixelHere());
    if (relief.mass > 0.0)
        seen = haloSeen((pixel.y - v_fourth.x) / u_artPixels.x + relief.height);
    vec3 color =
        haloAt(length(offset), v_second.rgb * seen.x, v_second.w, v_third.rgb * seen.y, v_third.w);
    o_color = vec4(color, peak(color));
}
