#include "common.glsl"

layout(location = 0) in vec4 a_corner; // x, y in pixels; u, v
layout(location = 1) in vec4 a_tint;
layout(location = 2) in vec4
    a_normalBasis;                   // Where a normal map's red and green point, in the scene.
layout(location = 3) in vec4 a_glow; // Its w is a character's depth, in pixels.
// u and v in a coarser level; how much of that is mixed in; 1 to read the nearest texel.
layout(location = 4) in vec4 a_sampling;

uniform vec4 u_toClip;        // Scale and offset.
uniform vec4 u_toLight;       // From a pixel to the light map.
uniform float u_texelsAcross; // Of the atlas, whose u and v come in texels. Otherwise 1.

out vec2 v_uv;
out vec2 v_pixel;
out vec2 v_inLightMap;
out float v_ditherPhase;
flat out vec4 v_tint;
flat out vec4 v_normalBasis;
flat out vec4 v_glow;
out vec4 v_sampling;

void main() {
    gl_Position = vec4(a_corner.xy * u_toClip.xy + u_toClip.zw, 0.0, 1.0);
    v_uv = a_corner.zw / u_texelsAcross;
    v_sampling = vec4(a_sampling.xy / u_texelsAcross, a_sampling.zw);
    v_pixel = a_corner.xy;
    v_inLightMap = a_corner.xy * u_toLight.xy + u_toLight.zw;
    v_ditherPhase = ditherPhase(a_corner.xy);
    v_tint = a_tint;
    v_normalBasis = a_normalBasis;
    v_glow = a_glow;
}
