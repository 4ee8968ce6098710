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

// The lists fan from `hub`. For a line light, the disc slides from there along `axis`.
float visibility(vec2 point, vec2 hub, vec2 axis, float radius, int firstSlice, float slices) {
    vec4 slice = shadowData(firstSlice + int(min(turnOf(point - hub) * slices, slices - 1.0)));
    vec2 source = hub + axis * clamp(dot(point - hub, axis), -slice.z, slice.z);
    float range = max(distance(point, source), 1e-4);
    float furthest = max(distance(point, hub), distance(source, hub) + radius);
    vec2 ahead = (source - point) / range;
    mat2 toRay = mat2(-ahead.y, ahead.x, ahead.x, ahead.y); // To (across, towards the source).

    // Adding up what each edge hides is exact where edges meet, and counts twice where they hide
    // each other. Marking 32 strips of the disc is coarse but never counts twice. Take the less.
    float hidden = 0.0;
    uint strips = 0u;
    float nearestCrossing = range;
    float inside = 1.0;
    for (int at = int(slice.x); at < int(slice.y); ++at) {
        vec4 entry = shadowData(at);
        if (entry.x > furthest || (hidden >= 1.0 && strips == 0xffffffffu))
            break;
        vec4 edge = shadowData(int(entry.y));
        vec2 a = toRay * (edge.xy - point);
        vec2 b = toRay * (edge.zw - point);
        bool leaving = a.x * b.y - a.y * b.x > 0.0; // The point is on the edge's open side.

        // If the last edge that the light crossed led into a solid, the point is in that solid.
        if ((a.x < 0.0) != (b.x < 0.0)) {
            float crossing = mix(a.y, b.y, a.x / (a.x - b.x));
            if (crossing > 0.0 && crossing < nearestCrossing) {
                nearestCrossing = crossing;
                inside = leaving ? 1.0 : 1.0 - smoothstep(0.0, entry.w + 1e-3, crossing);
            }
        }

        // A low edge stops rays only where they have come down to its height.
        float limit = range * entry.z;
        if (leaving && max(a.y, b.y) > 1e-4 && min(a.y, b.y) < limit) {
            vec2 depth = clamp(vec2(a.y, b.y), 1e-4, limit);
            vec2 across = vec2(a.x, b.x);
            if (a.y != b.y)
                across += (depth - vec2(a.y, b.y)) * ((b.x - a.x) / (b.y - a.y));
            vec2 ends = discShare(across * range / (depth * radius));
            float low = min(ends.x, ends.y);
            float high = max(ends.x, ends.y);
            if (high > low) {
                hidden += high - low;
                strips |= (0xffffffffu << uint(min(low * 32.0, 31.0))) &
                          (0xffffffffu >> uint(32.0 - ceil(high * 32.0)));
            }
        }
    }
    return inside * (1.0 - min(hidden, countBits(strips) / 32.0));
}
