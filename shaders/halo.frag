#include "common.glsl"
#include "relief.glsl"

uniform vec4 u_toRelief;  // Scale and offset, to its texels.
uniform vec4 u_artPixels; // The size of one in pixels of the view; where one starts.

in vec2 v_pixel;
flat in vec4 v_line;
flat in vec4 v_air;
flat in vec4 v_source;
flat in float v_groundY;

out vec4 o_color;

void main() {
#ifdef PIXEL_ART
    vec2 pixel =
        (floor((v_pixel - u_artPixels.yz) / u_artPixels.x) + 0.5) * u_artPixels.x + u_artPixels.yz;
#else
    vec2 pixel = v_pixel;
#endif
    vec2 offset = pixel - v_line.xy;
    offset -=
        v_line.zw * clamp(dot(offset, v_line.zw) / max(dot(v_line.zw, v_line.zw), 1e-6), -1.0, 1.0);
    vec2 seen = vec2(1.0);
#ifdef DEPTH
    Relief relief = reliefAt(ivec2(v_pixel * u_toRelief.xy + u_toRelief.zw));
    if (relief.mass > 0.0)
        seen = haloSeen((pixel.y - v_groundY) / u_artPixels.x + relief.height);
#endif
    vec3 color =
        haloAt(length(offset), v_air.rgb * seen.x, v_air.w, v_source.rgb * seen.y, v_source.w);
    o_color = vec4(color, peak(color));
}
