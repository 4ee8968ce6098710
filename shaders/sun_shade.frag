// How deep each texel of the G-buffer lies in the shadow of the sun or the moon.
#include "light_model.glsl"
#include "relief.glsl"
#include "shadow_texel.glsl"

// What casts on each point of the ground: the greatest height, and the same blurred in two widths.
uniform highp sampler2D u_heights;
uniform mediump sampler2D u_near;
uniform mediump sampler2D u_far;
uniform vec4 u_toHeights; // Scale and offset, to its texels.
uniform vec2 u_perTexel;
uniform vec4 u_toNear;
uniform vec4 u_toFar;
// How far a height of 1 moves a pixel's shadow there, in those texels; the tallest;
// sidewaysShare().
uniform vec4 u_sun;
uniform float u_reachPerHeight;

out vec4 o_shade;

float shadeAbove(vec2 uv, Relief relief) {
    vec4 texel = textureLod(u_heights, uv, 0.0);
    return hasMass(texel, relief.mass)
               ? 0.0
               : sunShadeUnder(relief, shadowValueOf(texel) * u_sun.z - relief.height);
}

// Percentage-closer filtering, over two texels each way.
float shadeOfThing(Relief relief) {
    vec2 at = gl_FragCoord.xy * u_toHeights.xy + u_toHeights.zw + u_sun.xy * relief.height - 1.0;
    vec2 part = fract(at);
    vec2 first = (at - part + 0.5) * u_perTexel;
    vec3 across = vec3(1.0 - part.x, 1.0, part.x) * 0.5;
    float shade = 0.0;
    int row = 0;
    // A software renderer runs both sides of a branch, but does leave a loop that no pixel needs.
    do {
        vec2 uv = first + vec2(0.0, float(row) * u_perTexel.y);
        shade += dot(across,
                     vec3(shadeAbove(uv, relief), shadeAbove(uv + vec2(u_perTexel.x, 0.0), relief),
                          shadeAbove(uv + vec2(2.0 * u_perTexel.x, 0.0), relief))) *
                 (row == 0   ? 1.0 - part.y
                  : row == 1 ? 1.0
                             : part.y) *
                 0.5;
    } while (++row < 3 && relief.mass > 0.0);
    return max(shade, sideShade(relief, u_sun.w));
}

float shadeOfGround() {
    vec4 far = textureLod(u_far, gl_FragCoord.xy * u_toFar.xy + u_toFar.zw, 0.0);
    float near = textureLod(u_near, gl_FragCoord.xy * u_toNear.xy + u_toNear.zw, 0.0).a;
    return mix(near, far.a, farShadowShare(far.r / max(far.a, 0.02) * u_sun.z * u_reachPerHeight));
}

void main() {
    Relief relief = reliefAt(ivec2(gl_FragCoord.xy));
    o_shade = vec4(relief.mass > 0.0 ? shadeOfThing(relief) : shadeOfGround());
}
