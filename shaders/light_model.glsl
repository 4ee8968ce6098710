// The formulas of light, written once. This is both GLSL and C++, where frame/light_model.h gives
// it GLM's types. So it uses no swizzles, and each number has its "f".
#ifdef __cplusplus
#define FORMULA inline
#else
#define FORMULA
#endif

FORMULA float peak(vec3 color) {
    return max(color.r, max(color.g, color.b));
}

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

// The light that is left at a depth within an occluder.
FORMULA float shareAtDepth(float depth, float lightDepth) {
    return 1.0f - smoothstep(0.0f, lightDepth + 1e-3f, depth);
}

// How far a zone covers a point that is `away` outside it.
FORMULA float zoneShare(float away, float feather) {
    return 1.0f - smoothstep(0.0f, feather, away);
}

// `zone` is premultiplied by how far it covers.
FORMULA vec3 skyInZone(vec3 sky, vec4 zone) {
    return sky * (1.0f - zone.a) + vec3(zone);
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

#undef FORMULA
