// The formulas of light, written once. This is both GLSL and C++, where frame/light_model.h gives
// it GLM's types. So it uses no swizzles, and each number has its "f".
#ifdef __cplusplus
#define FORMULA inline
#else
#define FORMULA
#endif

#include "color_model.glsl"

// `t` runs from 0 at the inner radius to 1 at the edge. `kind` is a Falloff.
FORMULA float falloffShare(float t, float kind) {
    t = clamp(t, 0.0f, 1.0f);
    float bell = 1.0f - t * t;
#if defined(INVERSE_SQUARE) || defined(__cplusplus)
    float spread = 1.0f + 3.0f * t;
    if (kind > 1.5f)
        return (1.0f - t * t * t * t) / (spread * spread);
#endif
    return kind > 0.5f ? 1.0f - t : bell * bell;
}

// From a line light's centre to the point of it that is nearest to `offset`.
FORMULA vec2 nearestOnLine(vec2 offset, vec2 axis, float halfLength) {
    return axis * clamp(dot(offset, axis), -halfLength, halfLength);
}

// `away` runs from the light to the point, and is `range` long.
FORMULA float spotShare(vec2 away, float range, vec2 axis, float cosOuter, float coneScale) {
    return smoothstep(0.0f, 1.0f, (dot(away, axis) / max(range, 1e-6f) - cosOuter) * coneScale);
}

FORMULA vec2 cookieUv(vec2 offset, vec2 axis, float radius, float halfLength) {
    vec2 turned = vec2(dot(offset, axis), dot(offset, vec2(-axis.y, axis.x)));
    return turned / vec2(radius + halfLength, radius) * 0.5f + 0.5f;
}

// How much of the night one light clears. Past intensity 1, that comes sooner but with no rim.
FORMULA float nightCleared(float strength, float share) {
    return strength * share / (1.0f + max(strength - 1.0f, 0.0f) * share);
}

// A light map's texel. Its rgb, from 0 to 1 with the sum's hue, is how far each channel is brought
// out of the night. Its alpha holds the surplus, which brightens the art.
FORMULA vec4 resolvedLight(vec3 sum, float nightLeft) {
    float strength = peak(sum);
    float cleared = min(strength, 1.0f - nightLeft);
    float surplus = strength - cleared;
    return vec4(sum * (cleared / max(strength, 1e-6f)), surplus / (surplus + 3.0f));
}

// The factor on the art that such an alpha stands for.
FORMULA float surplusGain(float alpha) {
    return 3.0f * alpha;
}

FORMULA float cross2d(vec2 a, vec2 b) {
    return a.x * b.y - a.y * b.x;
}

// The ends of the stretch of a line light that is within 45 degrees of a point, and so lights it.
FORMULA vec2 litStretch(vec2 offset, vec2 axis, float halfLength) {
    return clamp(dot(offset, axis) + vec2(-1.0f, 1.0f) * abs(cross2d(offset, axis)), -halfLength,
                 halfLength);
}

// The share of a disc's area to the left of each of `across`, which is -1 and 1 at its sides.
FORMULA vec2 discShare(vec2 across) {
    across = clamp(across, -1.0f, 1.0f);
    return 0.5f + across * (0.625f - 0.125f * across * across);
}

FORMULA vec2 awayFromSide(vec2 point, vec2 from, vec2 to) {
    vec2 along = to - from;
    return point - from -
           along * clamp(dot(point - from, along) / max(dot(along, along), 1e-12f), 0.0f, 1.0f);
}

// Whether a ray to the left from a point crosses a side. An odd count of those is inside.
FORMULA bool isRightOf(vec2 point, vec2 from, vec2 to) {
    return (from.y <= point.y) != (to.y <= point.y) &&
           cross2d(to - from, point - from) * (to.y - from.y) < 0.0f;
}

// The share of a lamp's disc that a point sees through a pane from `a` to `b`. All three are steps
// from the point. `heights` are those of the point, the lamp and the pane.
FORMULA float paneCover(vec2 a, vec2 b, vec2 lamp, float radius, vec3 heights) {
    float range = length(lamp) + 1e-4f;
    vec2 across = vec2(cross2d(lamp, a), cross2d(lamp, b)) / range;
    float along = across.x == across.y ? 0.5f : clamp(across.x / (across.x - across.y), 0.0f, 1.0f);
    float share = dot(mix(a, b, along), lamp) / (range * range);
    vec2 ends = discShare(across / (share * radius + 1e-2f));
    return share > 0.0f && share < 1.0f && mix(heights.x, heights.y, share) < heights.z
               ? abs(ends.x - ends.y)
               : 0.0f;
}

// The light that is left at a depth within an occluder.
FORMULA float shareAtDepth(float depth, float lightDepth) {
    return 1.0f - smoothstep(0.0f, lightDepth + 1e-3f, depth);
}

// A pixel of something that stands, as SurfacePoint describes it.
struct Relief {
    float height;
    float across;
    float upness;
    float isRound;
    float hasRim;
    float mass;
};

// From the bytes that packRelief() writes.
FORMULA Relief unpackRelief(vec4 bytes) {
    float fine = floor(bytes.g / 16.0f);
    float across = floor(bytes.b / 4.0f);
    float flags = bytes.b - 4.0f * across;
    Relief relief; // The two languages share no initialiser.
    relief.height = 8.0f * bytes.r + 0.5f * fine;
    relief.across = across / 31.0f - 1.0f;
    relief.upness = (bytes.g - 16.0f * fine) / 15.0f;
    relief.isRound = floor(flags / 2.0f);
    relief.hasRim = flags - 2.0f * relief.isRound;
    relief.mass = bytes.a;
    return relief;
}

// How much of a lamp a pixel faces. `toLamp` is the level step there, and `rise` the step up. The
// band of 12 pixels keeps a character from blinking as it walks past.
FORMULA float facingShare(Relief relief, vec2 toLamp, float rise) {
    float level = length(toLamp);
    float across = relief.across * (1.0f - relief.upness);
    float ahead = toLamp.x * across + toLamp.y * sqrt(max(1.0f - across * across, 0.0f));
    float wrap = 0.25f * level * relief.isRound;
    float face = smoothstep(-9.0f - wrap, 3.0f + wrap, ahead);
    // The top of a wall that faces the viewer may be a pitched roof. An isometric one is level.
    float pitched = abs(relief.across) < 0.6f ? 0.45f : 0.0f;
    float top = max(pitched * face, smoothstep(-3.0f, 6.0f + 0.1f * level, rise));
    return relief.mass > 0.0f ? max(mix(face, top, relief.upness), 0.85f * relief.hasRim) : 1.0f;
}

// Up to the lamp's own height, a wall is lit as its foot is. So no lamp is too high to light the
// ground.
FORMULA float rangeInDepth(float level, float rise) {
    return length(vec2(level, min(rise, 0.0f)));
}

// A spot on a wall points away from it, and still lights the wall round itself by this range.
FORMULA float spillRange(float level, float rise) {
    return 1.2f * length(vec2(level, rise));
}

FORMULA float spillShare(Relief relief) {
    return 0.65f * (1.0f - relief.upness);
}

// Its cone starts this far behind it, so that light leaves a window at the window's width.
FORMULA float coneSetback(float sourceRadius) {
    return 2.5f * sourceRadius;
}

// A guessed shape must not shade its own art. Only a far part of it, such as another wall, may.
FORMULA float lampShadowBias(float range, bool isOwnMass) {
    return isOwnMass ? 0.5f * range + 16.0f : 0.5f;
}

// How deep a pixel of a thing lies in a shadow whose top is so far above it. High on a crown of
// leaves, that edge is soft.
FORMULA float sunShadeUnder(Relief relief, float above) {
    float softness = 2.0f + min(relief.height, 80.0f) * (0.04f + 0.26f * relief.isRound);
    return clamp((above - 1.0f) / softness, 0.0f, 1.0f);
}

// How far a shadow has softened, at a distance from what casts it.
FORMULA float farShadowShare(float range) {
    return smoothstep(10.0f, 190.0f, range);
}

// Walls that face sideways from the sun are in half shade. The front of the art is painted as lit.
FORMULA float sideShade(Relief relief, float shadowX) {
    return relief.mass > 0.0f ? 0.6f * smoothstep(0.05f, 0.6f, relief.across * shadowX) *
                                    (1.0f - relief.upness) * (1.0f - relief.isRound)
                              : 0.0f;
}

// How far a lamp's tint counts: as much as its light outweighs the sky's, and has a colour. `lit`
// is the sky with the lamps in it. A white lamp shows the art as painted.
FORMULA vec2 lampShares(vec3 sky, vec3 lit, vec3 cleared) {
    float white = min(cleared.r, min(cleared.g, cleared.b));
    return vec2(smoothstep(0.0f, 0.6f, peak(lit - sky) / max(peak(lit), 1e-4f)),
                min(3.0f - 3.0f * white / max(peak(cleared), 1e-4f), 1.0f));
}

// A tinting lamp drives out the sky's colour, which would wash a warm pool white.
FORMULA vec3 litInHueOf(vec3 lit, vec3 cleared, float share) {
    return mix(lit, cleared * (peak(lit) / max(peak(cleared), 1e-4f)), share * peak(cleared));
}

// How much of a halo and of its source show on a pixel whose ground point is so much
// nearer than the lamp's.
FORMULA vec2 haloSeen(float nearer) {
    float hidden = smoothstep(4.0f, 20.0f, nearer);
    return vec2(1.0f - 0.75f * hidden, 1.0f - hidden);
}

// What a halo and its source lay over the picture, at a distance from the lamp.
FORMULA vec3 haloAt(float away, vec3 air, float radius, vec3 source, float sourceRadius) {
    float t = min(away / max(radius, 1e-3f), 1.0f);
    float haze = (1.0f - t * t) * (1.0f - t * t) / (1.0f + 9.0f * t * t + 2.0f * t);
    float core = 1.0f - smoothstep(0.3f * sourceRadius, 2.0f * sourceRadius, away);
    return 1.0f - (1.0f - air * haze) * (1.0f - source * core * core);
}

// How far a zone covers a point that is `away` outside it.
FORMULA float zoneShare(float away, float feather) {
    return 1.0f - smoothstep(0.0f, feather, away);
}

// `zone` is premultiplied by how far it covers.
FORMULA vec3 skyInZone(vec3 sky, vec4 zone) {
    return sky * (1.0f - zone.a) + vec3(zone);
}

// Whether light that goes straight from `from` to `to` comes out through a side of an occluder,
// which runs from `a` to `b` with open air on its left. Light may go into a solid, but never out.
FORMULA bool leavesThrough(vec2 from, vec2 to, vec2 a, vec2 b) {
    return cross2d(b - a, from - a) > 0.0f && cross2d(b - a, to - a) <= 0.0f &&
           (cross2d(to - from, a - from) < 0.0f) != (cross2d(to - from, b - from) < 0.0f);
}

// In a side view the sun's penumbra lies wholly outside the sharp shadow, so no light passes a
// wall, however thin.
FORMULA float penumbraWidth(float behind, float softness, float pixel) {
    return max(softness * min(0.25f + behind / 128.0f, 6.0f), 1.5f * pixel);
}

FORMULA float penumbraFrom(vec2 away, float softness, float pixel) {
    return away.y > 0.0f
               ? 1.0f - smoothstep(0.0f, penumbraWidth(away.y, softness, pixel), abs(away.x))
               : 0.0f;
}

// How deep a point lies in the shadow of a side from `a` to `b`. In all three, x runs across the
// sun's rays and y along them, and a.x < b.x. The result's x is for art, which is lit to
// `lightDepth` behind the side, and its y for the air.
FORMULA vec2 shadeBehind(vec2 point, vec2 a, vec2 b, float lightDepth, float softness,
                         float pixel) {
    float behind = point.y - mix(a.y, b.y, (point.x - a.x) / max(b.x - a.x, 1e-6f));
    float within = point.x >= a.x && point.x <= b.x && behind > 0.0f ? 1.0f : 0.0f;
    if (lightDepth > 0.0f)
        return vec2(1.0f - shareAtDepth(behind, lightDepth), 1.0f) * within;
    return vec2(max(within, max(penumbraFrom(point - a, softness, pixel),
                                penumbraFrom(point - b, softness, pixel))));
}

// How much of the sun comes in by an opening, to a point that is `at` in its patch: x runs across
// the opening and y away from it, each from 0 to 1. `soft` is the width of the edge in those units.
FORMULA float patchShare(vec2 at, vec2 soft) {
    soft *= 0.3f + 0.7f * clamp(at.y, 0.0f, 1.0f);
    return smoothstep(-0.5f * soft.x, 0.5f * soft.x, min(at.x, 1.0f - at.x)) *
           smoothstep(-0.5f * soft.y, 0.5f * soft.y, 1.0f - at.y);
}

// A texel of the zone map, for a roof or for rock that covers so far. The sun only ever brightens
// what is under it.
FORMULA vec4 underCover(vec3 ambient, vec3 sun, float cover) {
    return vec4(max(ambient, sun), 1.0f) * cover;
}

// What a value of strength `level` is scaled by, to fall on one of so many bands.
FORMULA float bandScale(float level, float bands, float threshold) {
    return floor(level * bands + threshold) / (bands * max(level, 1e-4f));
}

// What art is multiplied by. The white in a light clears each channel. Its colour adds as much as
// its own channels have room for, so that an orange lamp in an orange sunset is faint, and not
// green. Under a normal map, the sun may have taken the sky past 1.
FORMULA vec3 skyWithLight(vec3 sky, vec3 cleared) {
    float white = min(cleared.r, min(cleared.g, cleared.b));
    vec3 hue = cleared - white;
    float room = 1.0f - dot(sky, hue) / (hue.r + hue.g + hue.b + 1e-6f);
#ifdef NORMAL_MAP
    return min(mix(sky, vec3(1.0f), white) + hue * max(room, 0.0f), max(sky, 1.0f));
#else
    return clamp(sky + (1.0f - sky) * white + hue * room, 0.0f, 1.0f);
#endif
}

// Lays what is left of the night on a colour. Both are premultiplied.
FORMULA vec3 withNight(vec3 color, float alpha, vec3 night, vec3 cleared) {
    return min(color + night * (1.0f - cleared) * alpha, alpha);
}

// Surplus light brightens along a curve that nears white and never passes it.
FORMULA vec3 withSurplus(vec3 color, float alpha, vec3 surplus) {
    return (color + surplus) * (alpha / (alpha + peak(surplus) + 1e-6f));
}

FORMULA vec3 gradedBy(vec3 color, vec4 red, vec4 green, vec4 blue) {
    return color * mat3(vec3(red), vec3(green), vec3(blue));
}

// Whether art has a water's colour. It goes by hue more than by brightness, so that painted waves
// and depths count, and a bank does not.
FORMULA float waterLikeness(vec3 color, vec3 key) {
    vec3 tone = color / (peak(color) + 0.08f) - key / (peak(key) + 0.08f);
    tone -= 0.2f * (tone.r + tone.g + tone.b);
    return 1.0f - smoothstep(0.24f, 0.32f, length(tone) + 0.12f * abs(peak(color) - peak(key)));
}

#undef FORMULA
