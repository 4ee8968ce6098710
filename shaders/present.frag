// Lays a frame that was drawn off screen on the host's target.
#include "common.glsl"

uniform mediump sampler2D u_sceneColor;
uniform mediump sampler2D u_bloom;
uniform vec4 u_toSceneColor;
uniform vec4 u_toBloom;
uniform vec4 u_toPixel; // From gl_FragCoord to a pixel of the view.
uniform float u_strength;

out vec4 o_color;

void main() {
    vec2 pixel = gl_FragCoord.xy * u_toPixel.xy + u_toPixel.zw;
    o_color = texture(u_sceneColor, pixel * u_toSceneColor.xy + u_toSceneColor.zw);
#ifdef BLOOM
    vec3 glow = texture(u_bloom, pixel * u_toBloom.xy + u_toBloom.zw).rgb * u_strength;
    glow = clamp(glow + ditherAt(ditherPhase(pixel)), 0.0, 1.0);
    o_color += vec4(glow, peak(glow)) * (1.0 - o_color);
#endif
}
