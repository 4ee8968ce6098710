// Lights a game's own sprites. Colours are premultiplied, points are the scene's, and a normal has
// x right, y down and z towards the viewer.
#define FORMULA
#define peak dusklinePeak
#define luma dusklineLuma
#define dyed dusklineDyed
#include "color_model.glsl"
#undef dyed
#undef luma
#undef peak
#undef FORMULA

// Four for what is seen at each point, and four for the bare ground there. They hold the factor on
// the art, the veil, the factor with no lamps, and the way to the lamps with the dye of each
// factor. The first three alphas are the veil with no lamps.
uniform mediump sampler2D dusklineField[8];
uniform highp vec4 dusklineToField; // The scene point at its corner; (u, v) to a scene unit.
uniform mediump vec2 dusklineSunSlant;

// `lamps` is how much of their light the surface takes.
vec4 dusklineMix(vec4 art, float lamps, vec2 slope, vec4 light, vec4 veil, vec4 sky, vec4 more) {
    float share = min(lamps, 1.0);
    vec3 factor =
        sky.rgb * max(1.0 + dot(slope, dusklineSunSlant), 0.0) + (light.rgb - sky.rgb) * lamps;
    vec3 color =
        dusklineDyed(art.rgb, min(factor, 1.0), mix(more.w, more.z, share)) * max(factor, 0.0);
    return vec4(color + mix(vec3(light.a, veil.a, sky.a), veil.rgb, share) * art.a, art.a);
}

highp vec2 dusklinePlaceOf(highp vec2 point) {
    return (point - dusklineToField.xy) * dusklineToField.zw + vec2(0.0, 1.0);
}

// For what lies flat at a point, and for all that Duskline knows to stand there.
vec4 dusklineLit(vec4 art, vec3 normal, highp vec2 point) {
    highp vec2 at = dusklinePlaceOf(point);
    vec4 more = textureLod(dusklineField[3], at, 0.0);
    return dusklineMix(art, max(normal.z + dot(normal.xy, 2.0 * more.xy - 1.0), 0.0), normal.xy,
                       textureLod(dusklineField[0], at, 0.0), textureLod(dusklineField[1], at, 0.0),
                       textureLod(dusklineField[2], at, 0.0), more);
}

// For what stands on a foot, facing the viewer. A lamp behind it leaves it dark.
vec4 dusklineLitStanding(vec4 art, vec3 normal, highp vec2 foot) {
    highp vec2 at = dusklinePlaceOf(foot);
    vec4 more = textureLod(dusklineField[7], at, 0.0);
    vec2 level = 2.0 * more.xy - 1.0;
    vec2 towards = vec2(level.x, -sqrt(max(1.0 - dot(level, level), 0.0)));
    return dusklineMix(
        art, smoothstep(-0.35, 0.2, level.y) * max(normal.z + dot(normal.xy, towards), 0.0),
        normal.xy, textureLod(dusklineField[4], at, 0.0), textureLod(dusklineField[5], at, 0.0),
        textureLod(dusklineField[6], at, 0.0), more);
}
