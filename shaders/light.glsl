// What one light adds to one point, for both techniques. Lengths are in light map texels, with y
// down as in the scene.
#include "data.glsl"
#include "light_data.glsl"
#ifdef SHADOWS
#include "shadow.glsl"
#endif

struct LightSample {
    // Of one light, its colour and the share of the night that it clears. Of a sum, their colours
    // and the share of the night that is left.
    vec4 light;
    // The colour again, times 1 plus the x and the y of the unit step towards the light. Normal
    // maps need only these sums, however many lights there are.
    vec3 fromRight;
    vec3 fromBelow;
};

#ifdef COOKIES
uniform mediump sampler2D u_cookies;
uniform vec2 u_cookieGrid; // Columns, rows.

vec3 cookie(Light light, vec2 offset) {
    vec2 uv = cookieUv(offset, light.axis, fadedRadius(light), light.halfLength);
    float row = floor((light.cookie + 0.5) / u_cookieGrid.x);
    vec2 tile = vec2(light.cookie - row * u_cookieGrid.x, row);
    uv = (tile + clamp(uv, 0.5 / 256.0, 255.5 / 256.0)) / u_cookieGrid;
    return light.cookie < 0.0 ? vec3(1.0) : textureLod(u_cookies, uv, 0.0).rgb;
}
#endif

// A quad's pixel that gets nothing need not even be blended.
#ifdef ONE_LIGHT
#define GIVE_NOTHING discard
#else
#define GIVE_NOTHING return LightSample(vec4(0.0), vec3(0.0), vec3(0.0))
#endif

LightSample sampleLight(Light light, vec2 point) {
    vec3 color = light.color;
    vec2 source = light.position;
#ifdef SHAPES
    source += nearestOnLine(point - source, light.axis, light.halfLength);
#endif
    float range = distance(point, source);
    float share = falloffShare((range - light.innerRadius) * light.inverseFade, light.falloff);
#ifdef SHAPES
    share *= spotShare(point - source, range, light.axis, light.cosOuter, light.coneScale);
#endif
#ifdef COOKIES
    vec3 pattern = cookie(light, point - light.position);
    share *= peak(pattern);
    color *= pattern / max(peak(pattern), 1e-6);
#endif
#ifdef SHADOWS
    vec2 hub = light.position + light.hubOffset;
    if (share <= 0.0)
        GIVE_NOTHING;
    // Outlines on whole pixels run right through texels' centres, where rounding would leave dots.
    vec2 spot = point + vec2(0.017, 0.005);
    Slice slice = sliceTowards(spot - hub, light);
    if (distance(spot, hub) > slice.umbraFrom)
        GIVE_NOTHING;
    share *= visibility(spot, hub, light, slice);
#endif
    float cleared = nightCleared(peak(color), share);
    color *= share;
    vec2 towards =
        (source - point) * inversesqrt(range * range + light.height * light.height + 1e-6);
    return LightSample(vec4(color, cleared), color * (1.0 + towards.x), color * (1.0 + towards.y));
}

// The texture technique does this by blending.
LightSample combine(LightSample sum, LightSample one) {
#ifdef BRIGHTEST
    return LightSample(max(sum.light, one.light), max(sum.fromRight, one.fromRight),
                       max(sum.fromBelow, one.fromBelow));
#else
    return LightSample(vec4(sum.light.rgb + one.light.rgb, sum.light.a * (1.0 - one.light.a)),
                       sum.fromRight + one.fromRight, sum.fromBelow + one.fromBelow);
#endif
}
