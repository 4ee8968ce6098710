// What one light adds to one point, for both techniques. Lengths are in light map texels, with y
// down as in the scene.
#include "data.glsl"
#include "light_data.glsl"
#include "light_sample.glsl"
#ifdef SHADOWS
#include "shadow.glsl"
#endif
#ifdef OUTLINES
#include "light_outlines.glsl"
#endif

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

vec3 ownChannel(Light light) {
    return vec3(equal(vec3(light.maskChannel), vec3(0.0, 1.0, 2.0)));
}

#ifdef MASKED
uniform mediump sampler2D u_mask; // As shadow_mask.frag wrote it.
uniform vec2 u_mapSize;
#endif

// A quad's pixel that gets nothing need not even be blended.
#ifdef ONE_LIGHT
#define GIVE_NOTHING discard
#else
#define GIVE_NOTHING return LightSample(vec4(0.0), vec3(0.0), vec3(0.0), vec2(0.0))
#endif

#ifndef DEPTH
#define TEXELS_PER_UNIT 0.0
#else
#define TEXELS_PER_UNIT u_depth.y
#include "relief.glsl"
#ifdef LAMP_SHADOWS
#include "lamp_shadow.glsl"
#endif
#endif

// What is seen at the texel that is being drawn.
Relief reliefHere() {
#ifdef DEPTH
    return reliefAt(ivec2(gl_FragCoord.xy));
#else
    return Relief(0.0, 0.0, 0.0, 0.0, 0.0, 0.0);
#endif
}

LightSample sampleLight(Light light, vec2 point, Relief relief) {
    vec3 color = light.color;
#ifdef DEPTH
    float rise = light.height - relief.height * u_depth.y;
    point.y += relief.height * u_depth.y;
    vec2 offset = (point - light.position) * vec2(1.0, u_depth.x);
#else
    vec2 offset = point - light.position;
#endif
    vec2 away = offset;
#ifdef SHAPES
    away -= nearestOnLine(offset, light.axis, light.halfLength);
#endif
    vec2 fromSource = away;
#ifdef OUTLINES
    if (light.firstSide < light.firstPane)
        away = awayFromPolygon(light, offset);
#endif
    float level = length(away);
#ifdef DEPTH
    float range = rangeInDepth(level, rise);
#else
    float range = level;
#endif
    float share = falloffShare((range - light.innerRadius) * light.inverseFade, light.falloff);
#ifdef DEPTH
    float slot = floor(light.casters / 256.0);
#ifdef SHAPES
    float holder = light.casters - 256.0 * slot;
    vec2 inCone = away + light.axis * (holder > 0.0 ? coneSetback(light.sourceRadius) : 0.0);
    share *= spotShare(inCone, length(inCone), light.axis, light.cosOuter, light.coneScale);
    if (holder > 0.0 && relief.mass == holder && light.cosOuter > -2.0)
        share = spillShare(relief) *
                falloffShare((spillRange(level, rise) - light.innerRadius) * light.inverseFade,
                             light.falloff);
#endif
    share *= facingShare(relief, -fromSource / u_depth.y, rise / u_depth.y);
#elif defined(SHAPES)
    share *= spotShare(away, level, light.axis, light.cosOuter, light.coneScale);
#endif
#ifdef MASKED
    share = dot(textureLod(u_mask, gl_FragCoord.xy / u_mapSize, 0.0).rgb, ownChannel(light));
    share *= share;
#endif
#if defined(COOKIES) && !defined(TO_MASK)
    vec3 pattern = cookie(light, offset);
    share *= peak(pattern);
    color *= pattern / max(peak(pattern), 1e-6);
#endif
#if defined(OUTLINES) && !defined(TO_MASK)
    vec3 passing = pastGlass(light, point, relief.height * TEXELS_PER_UNIT);
    share *= peak(passing * color) / max(peak(color), 1e-6);
    color *= passing * (peak(color) / max(peak(passing * color), 1e-6));
#endif
#if defined(SHADOWS) || defined(DEPTH)
    if (share <= 0.0)
        GIVE_NOTHING;
#endif
#ifdef SHADOWS
    vec2 hub = light.position + light.hubOffset;
    // Outlines on whole pixels run right through texels' centres, where rounding would leave dots.
    vec2 spot = point + vec2(17.0, 5.0) / 1024.0;
    Slice slice = sliceTowards(spot - hub, light);
    bool isInUmbra = distance(spot, hub) > slice.umbraFrom;
    if (isInUmbra)
        GIVE_NOTHING;
    share *= visibility(spot, hub, light, slice, !isInUmbra && share > 0.0);
#endif
#if defined(DEPTH) && defined(LAMP_SHADOWS)
    share *=
        pastThings(light, int(slot) - 1, offset, -rise, relief.mass, slot > 0.0 && share > 0.0);
#endif
    float cleared = nightCleared(peak(color), share);
    color *= share;
#ifdef DEPTH
    // On a wall, a normal map's y points up, and its z at the viewer.
    vec3 way = relief.mass > 0.0 ? vec3(-fromSource.x, -rise, fromSource.y)
                                 : vec3(-fromSource, light.height);
    vec2 towards = way.xy * inversesqrt(dot(way, way) + 1e-6);
#else
    vec2 towards =
        -fromSource * inversesqrt(dot(fromSource, fromSource) + light.height * light.height + 1e-6);
#endif
    return LightSample(vec4(color, cleared), color * (1.0 + towards.x), color * (1.0 + towards.y),
                       vec2(light.dye, 1.0) * peak(color));
}
