// Looks up the picture for what the water mirrors: the foot of a thing that stands, or else the
// shore. That line holds for many rows, so only every few are searched.
#include "water.glsl"

out vec4 o_mirror;

const int steps = 24;

void main() {
    vec2 from = vec2(gl_FragCoord.x, floor(gl_FragCoord.y) * u_sizes.z + u_sizes.w);
    o_mirror = vec4(0.0);
    if (texelAt(u_mask, from).a + texelAt(u_mask, from + vec2(0.0, 0.5 * u_sizes.z)).a == 0.0)
        return;
    float stride = u_sizes.y / float(steps);
#ifdef DEPTH
    for (int i = 1; i <= steps; ++i) {
        vec2 at = snapped(from - vec2(0.0, float(i) * stride));
        Relief relief = standingAt(at);
        float height = relief.height * u_artPixels.x;
        if (relief.mass > 0.0 && at.y + height <= from.y &&
            at.y + 2.0 * height >= from.y - stride) {
            o_mirror = packMirror(at.y + height - from.y);
            return;
        }
    }
#else
    float dry = 0.0;
    for (int i = steps; i >= 1; --i)
        dry =
            texelAt(u_mask, from - vec2(0.0, float(i) * stride)).a < 0.5 ? float(i) * stride : dry;
    if (dry == 0.0)
        return;
    float wet = dry - stride;
    for (int i = 0; i < 6; ++i) {
        float middle = 0.5 * (wet + dry);
        if (texelAt(u_mask, from - vec2(0.0, middle)).a < 0.5)
            dry = middle;
        else
            wet = middle;
    }
    o_mirror = packMirror(-floor(dry));
#endif
}
