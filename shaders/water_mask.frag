// Lays a water's own colour on the picture, as a TINT, or else writes the water mask.
#include "common.glsl"
#include "night.glsl"
#include "overlay.glsl"

uniform mediump sampler2D u_shape; // The art that it is painted on, unlit, or its area.
uniform mediump sampler2D u_sceneColor;
uniform vec4 u_toShape;
uniform vec4 u_toLight;
uniform vec4 u_key;
uniform vec4 u_color;
uniform vec4 u_look;

layout(location = 0) out vec4 o_color; // In the mask: the picture so far; how far it is water.
#ifndef TINT
layout(location = 1) out vec4 o_look;
#endif

void main() {
    vec2 pixel = gl_FragCoord.xy;
    vec4 shape = mapAt(u_shape, u_toShape, pixel);
    float cover = shape.a;
#ifdef KEYED
    cover *= waterLikeness(shape.rgb / max(shape.a, 1e-3), u_key.rgb);
#endif
    if (cover < 0.004 || standingAt(pixel).height > 4.0)
        discard;
#ifdef TINT
    o_color = u_color * cover;
#ifdef LIT
    o_color = lit(o_color, vec3(0.0, 0.0, 1.0), pixel, pixel * u_toLight.xy + u_toLight.zw);
#endif
    o_color = graded(o_color, pixel);
#else
    o_color = vec4(texelFetch(u_sceneColor, ivec2(pixel), 0).rgb, min(2.0 * cover, 1.0));
    o_look = u_look;
#endif
}
