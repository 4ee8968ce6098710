// How much of a disc of light a point sees, past the edges that ShadowLists has sorted for it.

uniform highp sampler2D u_shadows;
uniform vec2 u_perShadowTexel;
// For a map that is coarser than the frame, in texels: over how far an occluder's light fades
// before its far side.
uniform float u_smoothing;

// As texelFetch(), which llvmpipe makes dearer by finding a mipmap level for each pixel.
vec4 shadowData(int index) {
    return textureLod(u_shadows, (vec2(dataTexel(index)) + 0.5) * u_perShadowTexel, 0.0);
}

// Rises from 0 to 1 as a direction goes round. It stands in for the angle, at less cost.
float pseudoAngle(vec2 way) {
    float slope = way.y / (abs(way.x) + abs(way.y) + 1e-20);
    return (way.x < 0.0 ? 3.0 - slope : 1.0 + slope) * 0.25;
}

float countBits(uint bits) {
    bits -= (bits >> 1) & 0x55555555u;
    bits = (bits & 0x33333333u) + ((bits >> 2) & 0x33333333u);
    return float((((bits + (bits >> 4)) & 0x0f0f0f0fu) * 0x01010101u) >> 24);
}

// A wedge of the circle round a light, and the edges that can shade it.
struct Slice {
    int firstPair;   // At 0 is one that hides nothing.
    float litWithin; // All that is nearer is lit,
    float umbraFrom; // and all that is further is dark.
};

Slice sliceTowards(vec2 way, Light light) {
    float within = min(pseudoAngle(way) * light.sliceCount, light.sliceCount - 1.0);
    vec4 data = shadowData(int(light.firstSlice) + int(within));
    return Slice(int(data.x), data.z, data.w);
}

// From a point to a source.
struct Ray {
    vec2 point;
    mat2 toRay; // To (across the source, towards it).
    float range;
    float perSpread; // The range, over half the source's width.
    float tipPerLength;
};

// What the edges so far leave of that source. Adding up what each hides is exact where edges meet,
// and counts twice where they hide each other. Marking 32 strips of the disc is coarse but never
// counts twice. The less of the two is taken.
struct Sight {
    float hidden;
    uint strips;
    float nearestCrossing;
    float depthThere; // Of the occluder that the point is in, if it is in one.
    float nearestExit;
};

// `trait` is the light depth of its occluder. For a low edge it is negative: the share of a ray's
// length for which the edge is high enough.
void lookPast(vec4 edge, float trait, Ray ray, inout Sight sight) {
    vec2 a = ray.toRay * (edge.xy - ray.point);
    vec2 b = ray.toRay * (edge.zw - ray.point);
    bool leaving = cross2d(a, b) > 0.0; // The point is on the edge's open side.
    bool isLow = trait < 0.0;

    // Where the ray to the source's middle meets the edge, or passes its nearer end.
    float crossing = mix(a.y, b.y, a.x == b.x ? 0.5 : clamp(a.x / (a.x - b.x), 0.0, 1.0));
    bool crosses = (a.x < 0.0) != (b.x < 0.0);
    // If the last edge that the light crossed led into an occluder, the point is in that occluder.
    if (crosses && crossing > 0.0 && crossing < sight.nearestCrossing) {
        sight.nearestCrossing = crossing;
        sight.depthThere = leaving || isLow ? 1e20 : trait;
    }
#ifdef COARSE
    if (crosses && crossing <= 0.0 && !leaving && !isLow && crossing > sight.nearestExit)
        sight.nearestExit = crossing;
#endif

    // A low edge stops rays only where they have come down to its height.
    float limit = -ray.range * trait;
    float perTip = 0.5 / (0.5 * u_smoothing + abs(limit) * ray.tipPerLength + 1e-3);
    float weight = isLow ? smoothstep(0.0, 1.0, 0.5 + (limit - crossing) * perTip) : 1.0;
    vec2 depth = clamp(vec2(a.y, b.y), 1e-4, ray.range);
    vec2 across =
        vec2(a.x, b.x) + (depth - vec2(a.y, b.y)) * (a.y == b.y ? 0.0 : (b.x - a.x) / (b.y - a.y));
    vec2 ends = discShare(across * (ray.perSpread / depth));
    if (leaving && ends.x > ends.y && weight > 0.0 && (depth.x != depth.y || depth.x == a.y)) {
        sight.hidden += (ends.x - ends.y) * weight;
        sight.strips |= (0xffffffffu << uint(int(ends.y * 31.99))) &
                        (0xffffffffu >> uint(int(31.99 - ends.x * 31.99)));
    }
}

// The slices fan out from `hub`.
float visibility(vec2 point, vec2 hub, Light light, Slice slice, bool isNeeded) {
    float radius = light.sourceRadius;
    vec2 axis = light.axis;
    float furthest = distance(point, hub) + u_smoothing;
    vec2 source = hub;
#ifdef SHAPES
    vec2 stretch = litStretch(point - hub, axis, light.sourceHalfLength);
    source += axis * (0.5 * (stretch.x + stretch.y));
    furthest = max(furthest, light.sourceHalfLength + radius);
#endif
    float range = distance(point, source) + 1e-4;
    vec2 ahead = (source - point) / range;
    vec2 side = vec2(-ahead.y, ahead.x);
    vec2 towards = ahead;
    float halfWidth = radius;
#ifdef SHAPES
    vec2 span = side * radius + axis * (0.5 * (stretch.y - stretch.x) * sign(dot(axis, side)));
    halfWidth = dot(span, side);
    towards -= side * (dot(span, ahead) / halfWidth); // Slanted, so that all of it is at `range`.
#endif
    Ray ray = Ray(point, mat2(side.x, towards.x, side.y, towards.y), range, range / halfWidth,
                  0.7 * radius / (light.height + 1e-3));

    // Two edges a turn, since neither waits for the other's arithmetic. The test stands last,
    // since some drivers run the rest of a turn that has been broken off.
    Sight sight = Sight(0.0, 0u, range, 1e20, -1e20);
    bool goesOn = isNeeded && furthest >= slice.litWithin;
    int at = goesOn ? slice.firstPair : 0;
    do {
        vec4 first = shadowData(at);
        vec4 second = shadowData(at + 1);
        vec4 traits = shadowData(at + 2); // Of each; then the distance of the next edge.
        goesOn = traits.z <= furthest && (sight.hidden < 1.0 || sight.strips != 0xffffffffu);
        lookPast(first, traits.x, ray, sight);
        lookPast(second, traits.y, ray, sight);
        at += 3;
    } while (goesOn);

    float seen = shareAtDepth(sight.nearestCrossing, sight.depthThere) *
                 (1.0 - min(sight.hidden, countBits(sight.strips) / 32.0));
#ifdef COARSE
    seen *= min(-sight.nearestExit / u_smoothing, 1.0);
#endif
    return seen;
}
