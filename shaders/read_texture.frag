// Copies a rectangle of a host's texture, top row first, whatever its format.
#include "srgb.glsl"

uniform highp sampler2D u_source;
uniform vec4 u_place; // Its corner; 1 if its bottom row is first; 1 if it is sRGB.

out vec4 o_color;

void main() {
    ivec2 size = textureSize(u_source, 0);
    ivec2 at = ivec2(gl_FragCoord.xy + u_place.xy);
    bool isWithin = all(lessThan(at, size));
    at.y = u_place.z > 0.5 ? size.y - 1 - at.y : at.y;
    o_color = isWithin ? texelFetch(u_source, at, 0) : vec4(0.0);
    if (u_place.w > 0.5)
        o_color.rgb = toSrgb(o_color.rgb);
}
