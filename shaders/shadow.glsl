// How much of a disc of light a point sees, past the edges that ShadowLists has sorted for it.

uniform highp sampler2D u_shadows;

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

// The lists fan from `hub`. A line light runs from there along `axis`.
float visibility(vec2 point, vec2 hub, vec2 axis, float radius, float height, int firstSlice,
                 float slices) {
    vec4 slice = shadowData(firstSlice + int(min(turnOf(point - hub) * slices, slices - 1.0)));
    float halfLength = slice.z;
    float blur = slice.w; // Hides the steps of a map that is coarser than the frame.
    float furthest = max(distance(point, hub) + blur, halfLength + radius);

    // Of a line, the stretch within 45 degrees of the point does the lighting.
    vec2 stretch = clamp(dot(point - hub, axis) + vec2(-1.0, 1.0) * abs(wedge(point - hub, axis)),
                         -halfLength, halfLength);
    vec2 source = hub + axis * (0.5 * (stretch.x + stretch.y));
    float range = max(distance(point, source), 1e-4);
    vec2 ahead = (source - point) / range;
    vec2 side = vec2(-ahead.y, ahead.x);
    vec2 span = side * radius + axis * (0.5 * (stretch.y - stretch.x) * sign(dot(axis, side)));
    float halfWidth = dot(span, side);
    // To (across the source, towards it), slanted so that all of the source is at `range`.
    vec2 towards = ahead - side * (dot(span, ahead) / halfWidth);
    mat2 toRay = mat2(side.x, towards.x, side.y, towards.y);

    // Adding up what each edge hides is exact where edges meet, and counts twice where they hide
    // each other. Marking 32 strips of the disc is coarse but never counts twice. Take the less.
    float hidden = 0.0;
    uint strips = 0u;
    float nearestCrossing = range;
    float inside = 1.0;
    float beforeExit = 1.0;
    for (int at = int(slice.x); at < int(slice.y); ++at) {
        vec4 entry = shadowData(at);
        if (entry.x > furthest || (hidden >= 1.0 && strips == 0xffffffffu))
            break;
        vec4 edge = shadowData(int(entry.y));
        vec2 a = toRay * (edge.xy - point);
        vec2 b = toRay * (edge.zw - point);
        bool leaving = wedge(a, b) > 0.0; // The point is on the edge's open side.
        // Where the ray to the source's middle meets the edge, or passes its nearer end.
        float crossing = mix(a.y, b.y, a.x == b.x ? 0.5 : clamp(a.x / (a.x - b.x), 0.0, 1.0));

        if ((a.x < 0.0) != (b.x < 0.0)) {
            // If the last edge that the light crossed led into a solid, the point is in that solid.
            if (crossing > 0.0 && crossing < nearestCrossing) {
                nearestCrossing = crossing;
                inside = leaving ? 1.0 : 1.0 - smoothstep(0.0, entry.w + 1e-3, crossing);
            }
            if (crossing <= 0.0 && !leaving)
                beforeExit = min(beforeExit, (1e-6 - wedge(a, b) / distance(a, b)) / (blur + 1e-6));
        }

        // A low edge stops rays only where they have come down to its height.
        float limit = range * entry.z;
        float tip = 0.5 * blur + 0.7 * limit * radius / (height + 1e-3) + 1e-3;
        float weight = entry.z < 1.0 ? 1.0 - smoothstep(limit - tip, limit + tip, crossing) : 1.0;
        if (leaving && weight > 0.0 && max(a.y, b.y) > 1e-4 && min(a.y, b.y) < range) {
            vec2 depth = clamp(vec2(a.y, b.y), 1e-4, range);
            vec2 across = vec2(a.x, b.x);
            if (a.y != b.y)
                across += (depth - vec2(a.y, b.y)) * ((b.x - a.x) / (b.y - a.y));
            vec2 ends = discShare(across * range / (depth * halfWidth));
            float low = min(ends.x, ends.y);
            float high = max(ends.x, ends.y);
            if (high > low) {
                hidden += (high - low) * weight;
                strips |= (0xffffffffu << uint(min(low * 32.0, 31.0))) &
                          (0xffffffffu >> uint(32.0 - ceil(high * 32.0)));
            }
        }
    }
    return inside * beforeExit * (1.0 - min(hidden, countBits(strips) / 32.0));
}
