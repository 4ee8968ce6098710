// Redraws a square of the frame from a copy of it. (u, v) runs over that square.
#include "common.glsl"

uniform mediump sampler2D u_behind;
uniform vec4 u_toBehind;  // Scale and offset, from (u, v) to the copy.
uniform vec4 u_toSquare;  // The same, from gl_FragCoord to (u, v).
uniform vec4 u_artPixels; // The same, from (u, v) to the art's pixel grid.
uniform vec4 u_effectData[2];
uniform vec4 u_hole; // Pull; the core's radius and one pixel, in (u, v).
uniform vec4 u_rim;  // Premultiplied.

out vec4 o_color;

vec2 pixelStep;
float sampleWeight = 1.0;

vec2 snapped(vec2 uv) {
#ifdef PIXEL_ART
    return (floor(uv * u_artPixels.xy + u_artPixels.zw) + 0.5 - u_artPixels.zw) / u_artPixels.xy;
#else
    return uv;
#endif
}

// Looking further out draws the picture in.
vec4 pulledIn(vec2 uv) {
    vec2 offset = uv - 0.5;
    float range = max(length(offset), 1e-6);
    float strength = max(1.0 - 2.0 * range, 0.0);
    uv = snapped(uv + offset / range * (0.25 * u_hole.x * strength * strength));
    return textureLod(u_behind, uv * u_toBehind.xy + u_toBehind.zw, 0.0);
}

#define EFFECT twisted
#define SOURCE pulledIn
#define DATA 0
#define SMOOTH_TIGHT_TWISTS
#include "vortex.glsl"

void main() {
    vec2 uv = snapped(gl_FragCoord.xy * u_toSquare.xy + u_toSquare.zw);
    float range = distance(uv, vec2(0.5));
    if (range >= 0.5)
        discard;
    pixelStep = vec2(u_hole.z);
    o_color = twisted(uv);

    float core = u_hole.y;
    if (core > 0.0) {
        float halo = 1.0 - smoothstep(core, min(1.6 * core, 0.5) + 1e-6, range);
        o_color += u_rim * (halo * halo) * (1.0 - o_color);
        float black = clamp((core - range) / u_hole.z + 0.5, 0.0, 1.0);
        o_color = mix(o_color, vec4(0.0, 0.0, 0.0, 1.0), black);
    }
}
