// Copies a relief into the G-buffer. A SPRITE's gets its own size and mass on the way.
#include "light_model.glsl"

uniform highp sampler2D u_source;
uniform float u_zoom;

flat in vec4 v_toSource;
flat in vec4 v_source;
flat in vec4 v_changes;

out vec4 o_relief;

void main() {
    vec2 at = gl_FragCoord.xy * v_toSource.xy + v_toSource.zw;
    o_relief = texelFetch(u_source, ivec2(clamp(at, v_source.xy + 0.5, v_source.zw - 0.5)), 0);
    if (o_relief.a == 0.0)
        discard;
#ifdef SPRITE
    vec4 bytes = floor(o_relief * 255.0 + 0.5);
    float upness = mod(bytes.g, 16.0);
    // Within an enlarged pixel a wall goes on rising, or its ground point would wobble.
    float within = upness < 15.0 ? 1.0 - 2.0 * fract(at.y) : 0.0;
    float halves = clamp(
        floor((16.0 * bytes.r + floor(bytes.g / 16.0) + within) * v_changes.x + 0.5), 0.0, 4095.0);
    o_relief = vec4(floor(halves / 16.0), 16.0 * mod(halves, 16.0) + upness,
                    bytes.b - mod(bytes.b, 2.0) * (1.0 - v_changes.z), v_changes.y) /
               255.0;
#endif
#if defined(OWN_DEPTH)
    gl_FragDepth = 0.5 - v_changes.w / 65536.0;
#elif defined(DEPTHS)
    float height = unpackRelief(floor(o_relief * 255.0 + 0.5)).height;
    gl_FragDepth = 0.5 - (gl_FragCoord.y + height * u_zoom) / 65536.0;
#endif
}
