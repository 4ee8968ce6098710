// How much of a disc of light a point sees, past the edges that ShadowLists has sorted for it.
// Reading data costs far more than arithmetic, so a pixel reads as little as it can.

uniform highp sampler2D u_shadows;
// For a map that is coarser than the frame, in texels: over how far an occluder's light fades
// before its far side.
uniform float u_smoothing;

vec4 shadowData(int index) {
    return texelFetch(u_shadows, dataTexel(index), 0);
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
    int firstEdge;
    int endEdge;
    float litWithin; // All that is nearer is lit,
    float umbraFrom; // and all that is further is dark.
};

Slice sliceTowards(vec2 way, Light light) {
    float within = min(pseudoAngle(way) * light.sliceCount, light.sliceCount - 1.0);
    vec4 data = shadowData(int(light.firstSlice) + int(within));
    return Slice(int(data.x), int(data.y), data.z, data.w);
}

// It follows each edge in the list, if occluders differ.
struct EdgeTraits {
    float blockedShare; // Of a ray's length, for which the edge is high enough.
    float lightDepth;
    float nextDistance; // Of the next edge.
};

// The slices fan out from `hub`.
float visibility(vec2 point, vec2 hub, Light light, Slice slice) {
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
    mat2 toRay = mat2(side.x, towards.x, side.y, towards.y); // To (across the source, towards it).
    float spread = halfWidth / range;

    // Adding up what each edge hides is exact where edges meet, and counts twice where they hide
    // each other. Marking 32 strips of the disc is coarse but never counts twice. Take the less.
    float hidden = 0.0;
    uint strips = 0u;
    float nearestCrossing = range;
    float depthThere = 1e20; // Of the occluder that the point is in, if it is in one.
    float nearestExit = -1e20;
    int at = slice.firstEdge;
    int end = furthest < slice.litWithin ? at : slice.endEdge;
    // The test stands last, since some drivers run the rest of a turn that has been broken off.
    do {
        vec4 edge = shadowData(at);
#ifdef MIXED_OCCLUDERS
        vec4 data = shadowData(at + 1);
        EdgeTraits traits = EdgeTraits(data.x, data.y, data.z);
#else
        EdgeTraits traits = EdgeTraits(1.0, light.lightDepth, 0.0);
#endif
        vec2 a = toRay * (edge.xy - point);
        vec2 b = toRay * (edge.zw - point);
        bool leaving = cross2d(a, b) > 0.0; // The point is on the edge's open side.
        bool counts = at < end;

        // Where the ray to the source's middle meets the edge, or passes its nearer end.
        float crossing = mix(a.y, b.y, a.x == b.x ? 0.5 : clamp(a.x / (a.x - b.x), 0.0, 1.0));
        bool crosses = counts && (a.x < 0.0) != (b.x < 0.0);
        // If the last edge that the light crossed led into an occluder, the point is in that
        // occluder.
        if (crosses && crossing > 0.0 && crossing < nearestCrossing) {
            nearestCrossing = crossing;
            depthThere = leaving ? 1e20 : traits.lightDepth;
        }
#ifdef COARSE
        if (crosses && crossing <= 0.0 && !leaving && traits.blockedShare == 1.0 &&
            crossing > nearestExit)
            nearestExit = crossing;
#endif

        float weight = 1.0;
#ifdef MIXED_OCCLUDERS
        // A low edge stops rays only where they have come down to its height.
        float limit = range * traits.blockedShare;
        float tip = 0.5 * u_smoothing + 0.7 * limit * radius / (light.height + 1e-3) + 1e-3;
        weight =
            traits.blockedShare < 1.0 ? 1.0 - smoothstep(limit - tip, limit + tip, crossing) : 1.0;
#endif
        vec2 depth = clamp(vec2(a.y, b.y), 1e-4, range);
        vec2 across = vec2(a.x, b.x) +
                      (depth - vec2(a.y, b.y)) * (a.y == b.y ? 0.0 : (b.x - a.x) / (b.y - a.y));
        vec2 ends = discShare(across / (depth * spread));
        if (counts && leaving && ends.x > ends.y && weight > 0.0 &&
            (depth.x != depth.y || depth.x == a.y)) {
            hidden += (ends.x - ends.y) * weight;
            strips |= (0xffffffffu << uint(int(ends.y * 31.99))) &
                      (0xffffffffu >> uint(int(31.99 - ends.x * 31.99)));
        }
#ifdef MIXED_OCCLUDERS
        at = traits.nextDistance > furthest || (hidden >= 1.0 && strips == 0xffffffffu) ? end
                                                                                        : at + 2;
#else
        ++at;
#endif
    } while (at < end);

    float seen =
        shareAtDepth(nearestCrossing, depthThere) * (1.0 - min(hidden, countBits(strips) / 32.0));
#ifdef COARSE
    seen *= min(-nearestExit / u_smoothing, 1.0);
#endif
    return seen;
}
