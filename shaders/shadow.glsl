// How much of a disc of light a point sees, past the edges that ShadowLists has sorted for it.
// Reading data costs far more than arithmetic, so a pixel reads as little as it can.

uniform highp sampler2D u_shadows;
// For a map that is coarser than the frame, in texels: over how far a solid's light fades before
// its far side.
uniform float u_smoothing;

vec4 shadowData(int index) {
    return texelFetch(u_shadows, dataTexel(index), 0);
}

// Rises from 0 to 1 as a direction goes round. It stands in for the angle, at less cost.
float turnOf(vec2 way) {
    float slope = way.y / (abs(way.x) + abs(way.y) + 1e-20);
    return (way.x < 0.0 ? 3.0 - slope : 1.0 + slope) * 0.25;
}

// The share of a disc's area to the left of `across`, which is -1 and 1 at its sides.
vec2 discShare(vec2 across) {
    across = clamp(across, -1.0, 1.0);
    return 0.5 + across * (0.625 - 0.125 * across * across);
}

float countBits(uint bits) {
    bits -= (bits >> 1) & 0x55555555u;
    bits = (bits & 0x33333333u) + ((bits >> 2) & 0x33333333u);
    return float((((bits + (bits >> 4)) & 0x0f0f0f0fu) * 0x01010101u) >> 24);
}

float wedge(vec2 a, vec2 b) {
    return a.x * b.y - a.y * b.x;
}

// Its first entry, its end, how far out all is lit, and from where all is dark.
vec4 sliceTowards(vec2 way, vec2 slices) {
    return shadowData(int(slices.x) + int(min(turnOf(way) * slices.y, slices.y - 1.0)));
}

// The slices fan from `hub`, and a line light runs from there along `axis`. `body` is the source's
// radius, half its length, its height, and the light depth of solids if they are all alike.
float visibility(vec2 point, vec2 hub, vec2 axis, vec4 body, vec4 slice) {
    float radius = body.x;
    float furthest = distance(point, hub) + u_smoothing;
    vec2 source = hub;
#ifdef SHAPES
    // Of a line, the stretch within 45 degrees of the point does the lighting.
    vec2 stretch = clamp(dot(point - hub, axis) + vec2(-1.0, 1.0) * abs(wedge(point - hub, axis)),
                         -body.y, body.y);
    source += axis * (0.5 * (stretch.x + stretch.y));
    furthest = max(furthest, body.y + radius);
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
    float depthThere = 1e20; // Of the solid that the point is in, if it is in one.
    float nearestExit = -1e20;
    int at = int(slice.x);
    int end = furthest < slice.z ? at : int(slice.y);
    // The test stands last, since some drivers run the rest of a turn that has been broken off.
    do {
        vec4 edge = shadowData(at);
#ifdef UNLIKE_SOLIDS
        // The share of a ray that it is high enough for, its light depth, how near the next edge
        // is.
        vec4 traits = shadowData(at + 1);
#else
        vec4 traits = vec4(1.0, body.w, 0.0, 0.0);
#endif
        vec2 a = toRay * (edge.xy - point);
        vec2 b = toRay * (edge.zw - point);
        bool leaving = wedge(a, b) > 0.0; // The point is on the edge's open side.
        bool counts = at < end;

        // Where the ray to the source's middle meets the edge, or passes its nearer end.
        float crossing = mix(a.y, b.y, a.x == b.x ? 0.5 : clamp(a.x / (a.x - b.x), 0.0, 1.0));
        bool crosses = counts && (a.x < 0.0) != (b.x < 0.0);
        // If the last edge that the light crossed led into a solid, the point is in that solid.
        if (crosses && crossing > 0.0 && crossing < nearestCrossing) {
            nearestCrossing = crossing;
            depthThere = leaving ? 1e20 : traits.y;
        }
#ifdef COARSE
        if (crosses && crossing <= 0.0 && !leaving && traits.x == 1.0 && crossing > nearestExit)
            nearestExit = crossing;
#endif

        float weight = 1.0;
#ifdef UNLIKE_SOLIDS
        // A low edge stops rays only where they have come down to its height.
        float limit = range * traits.x;
        float tip = 0.5 * u_smoothing + 0.7 * limit * radius / (body.z + 1e-3) + 1e-3;
        weight = traits.x < 1.0 ? 1.0 - smoothstep(limit - tip, limit + tip, crossing) : 1.0;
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
#ifdef UNLIKE_SOLIDS
        at = traits.z > furthest || (hidden >= 1.0 && strips == 0xffffffffu) ? end : at + 2;
#else
        ++at;
#endif
    } while (at < end);

    float seen = (1.0 - smoothstep(0.0, depthThere + 1e-3, nearestCrossing)) *
                 (1.0 - min(hidden, countBits(strips) / 32.0));
#ifdef COARSE
    seen *= min(-nearestExit / u_smoothing, 1.0);
#endif
    return seen;
}
