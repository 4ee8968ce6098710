// What one light adds to one point, for both techniques. Lengths are in light map texels, with y
// down as in the scene.
#include "data.glsl"
#ifdef SHADOWS
#include "shadow.glsl"
#endif

struct Light {
    vec4 reach; // x, y, glare, 1 / fade
    vec4 color; // r, g, b with the intensity in them, falloff
    vec4 aim;   // Its axis; the cosine of half the outer cone, 1 / the step to the inner one's.
    vec4 body;  // Half its length, height, cookie or -1, source radius.
    vec4 fan;   // From it to where its shadows start; its first slice, how many there are.
    vec4 shade; // Half the length of its source; the light depth of solids, if they are all alike.
};

struct Shine {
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
    float radius = light.reach.z + 1.0 / light.reach.w;
    vec2 turned = vec2(dot(offset, light.aim.xy), dot(offset, vec2(-light.aim.y, light.aim.x)));
    vec2 uv = turned / vec2(radius + light.body.x, radius) * 0.5 + 0.5;
    float row = floor((light.body.z + 0.5) / u_cookieGrid.x);
    vec2 tile = vec2(light.body.z - row * u_cookieGrid.x, row);
    uv = (tile + clamp(uv, 0.5 / 256.0, 255.5 / 256.0)) / u_cookieGrid;
    return light.body.z < 0.0 ? vec3(1.0) : textureLod(u_cookies, uv, 0.0).rgb;
}
#endif

float falloff(Light light, float range) {
    float t = clamp((range - light.reach.z) * light.reach.w, 0.0, 1.0);
    float bell = 1.0 - t * t;
#ifdef INVERSE_SQUARE
    float spread = 1.0 + 3.0 * t;
    if (light.color.w > 1.5)
        return (1.0 - t * t * t * t) / (spread * spread);
#endif
    return light.color.w > 0.5 ? 1.0 - t : bell * bell;
}

// A quad's pixel that gets nothing need not even be blended.
#ifdef ONE_LIGHT
#define GIVE_NOTHING discard
#else
#define GIVE_NOTHING return Shine(vec4(0.0), vec3(0.0), vec3(0.0))
#endif

Shine shine(Light light, vec2 point) {
    vec3 color = light.color.rgb;
    vec2 source = light.reach.xy;
#ifdef SHAPES
    source += light.aim.xy * clamp(dot(point - source, light.aim.xy), -light.body.x, light.body.x);
#endif
    float range = distance(point, source);
    float share = falloff(light, range);
#ifdef SHAPES
    float facing = dot(point - source, light.aim.xy) / max(range, 1e-6);
    share *= smoothstep(0.0, 1.0, (facing - light.aim.z) * light.aim.w);
#endif
#ifdef COOKIES
    vec3 pattern = cookie(light, point - light.reach.xy);
    share *= peak(pattern);
    color *= pattern / max(peak(pattern), 1e-6);
#endif
#ifdef SHADOWS
    vec2 hub = light.reach.xy + light.fan.xy;
    if (share <= 0.0)
        GIVE_NOTHING;
    // Outlines on whole pixels run right through texels' centres, where rounding would leave dots.
    vec2 spot = point + vec2(0.017, 0.005);
    vec4 slice = sliceTowards(spot - hub, light.fan.zw);
    if (distance(spot, hub) > slice.w)
        GIVE_NOTHING;
    share *= visibility(spot, hub, light.aim.xy,
                        vec4(light.body.w, light.shade.x, light.body.y, light.shade.y), slice);
#endif

    // Past intensity 1, the night clears sooner but still with no rim.
    float strength = peak(color);
    float cleared = strength * share / (1.0 + max(strength - 1.0, 0.0) * share);
    color *= share;
    vec2 towards =
        (source - point) * inversesqrt(range * range + light.body.y * light.body.y + 1e-6);
    return Shine(vec4(color, cleared), color * (1.0 + towards.x), color * (1.0 + towards.y));
}

// The texture technique does this by blending.
Shine combine(Shine sum, Shine one) {
#ifdef BRIGHTEST
    return Shine(max(sum.light, one.light), max(sum.fromRight, one.fromRight),
                 max(sum.fromBelow, one.fromBelow));
#else
    return Shine(vec4(sum.light.rgb + one.light.rgb, sum.light.a * (1.0 - one.light.a)),
                 sum.fromRight + one.fromRight, sum.fromBelow + one.fromBelow);
#endif
}
