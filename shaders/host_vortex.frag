#include "common.glsl"

uniform mediump sampler2D u_source;
uniform vec4 u_toPixel; // From gl_FragCoord to a pixel of the target, top row first.
uniform vec2 u_size;
uniform float u_bottomFirst;
uniform vec4 u_effectData[2];

out vec4 o_color;

vec2 pixelStep;
float sampleWeight = 1.0;

vec4 sourceAt(vec2 uv) {
    return textureLod(u_source, vec2(uv.x, mix(uv.y, 1.0 - uv.y, u_bottomFirst)), 0.0);
}

#define EFFECT twisted
#define SOURCE sourceAt
#define DATA 0
#define SMOOTH_TIGHT_TWISTS
#include "vortex.glsl"

void main() {
    pixelStep = 1.0 / u_size;
    o_color = twisted((gl_FragCoord.xy * u_toPixel.xy + u_toPixel.zw) * pixelStep);
}
