// Lays a frame that was drawn off screen on the host's target.
#include "affine.glsl"
#include "common.glsl"

uniform mediump sampler2D u_sceneColor;
uniform mediump sampler2D u_bloom;
uniform mediump sampler2D u_colorTable;
uniform vec4 u_toSceneColor;
uniform vec4 u_toBloom;
uniform vec4 u_toPixel[2]; // From gl_FragCoord to a pixel of the view.
uniform float u_strength;

out vec4 o_color;

// The table is a strip with a square for each level of blue.
vec3 lookedUp(vec3 color) {
    float side = float(textureSize(u_colorTable, 0).y);
    vec3 at = clamp(color, 0.0, 1.0) * (side - 1.0);
    float square = min(floor(at.b), side - 2.0);
    vec2 uv = vec2(square * side + at.r + 0.5, at.g + 0.5) / vec2(side * side, side);
    return mix(textureLod(u_colorTable, uv, 0.0).rgb,
               textureLod(u_colorTable, uv + vec2(1.0 / side, 0.0), 0.0).rgb, at.b - square);
}

void main() {
    vec2 pixel = mapped(gl_FragCoord.xy, u_toPixel);
    o_color = texture(u_sceneColor, pixel * u_toSceneColor.xy + u_toSceneColor.zw);
#ifdef BLOOM
    vec3 glow = texture(u_bloom, pixel * u_toBloom.xy + u_toBloom.zw).rgb * u_strength;
    glow = clamp(glow + ditherAt(ditherPhase(pixel)), 0.0, 1.0);
    o_color += vec4(glow, peak(glow)) * max(1.0 - o_color, 0.0);
#endif
#ifdef COLOR_TABLE
    // A table ends at 1, and a host's floats may go on.
    o_color.rgb =
        lookedUp(o_color.rgb / max(o_color.a, 1e-4)) * o_color.a + max(o_color.rgb - 1.0, 0.0);
#endif
}
