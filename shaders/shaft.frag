// The light that the air scatters: sunbeams under roofs and rock, and the beams of lamps.
#include "common.glsl"
#include "daylight.glsl"
#include "overlay.glsl"

uniform mediump sampler2D u_zoneMap;
uniform mediump sampler2D u_beamMap;
uniform vec4 u_toZones;
uniform vec4 u_toBeams;
uniform vec4 u_sun;     // Its colour; how brightly its shafts show.
uniform vec4 u_streaks; // From a pixel to its place across the rays; the phase of their drift.
uniform vec2 u_landing; // From the top of a beam, in the picture, to where that ray lands.

out vec4 o_color;

// Dust is never even. This repeats with each whole `across` and each whole phase.
float streaksAt(vec2 pixel) {
    float across = dot(vec3(pixel, 1.0), u_streaks.xyz);
    vec3 waves =
        abs(fract(across * vec3(7.0, 17.0, 43.0) + u_streaks.w * vec3(1.0, -2.0, 3.0)) * 2.0 - 1.0);
    return 0.45 + dot(waves * waves * (3.0 - 2.0 * waves), vec3(0.4, 0.4, 0.25));
}

vec3 shaftsAt(vec2 pixel) {
#if defined(SIDE)
    // The zone map knows whether the sun is let in, and in what colour.
    vec4 zone = textureLod(u_zoneMap, pixel * u_toZones.xy + u_toZones.zw, 0.0);
    float sunlit = min(peak(zone.rgb) / (zone.a * peak(u_sun.rgb) + 1e-3), 1.0);
    return zone.rgb * (sunlit * sunlit * sunPassingAt(pixel).a * min(0.4 + 2.0 * zone.a, 1.3));
#elif defined(DEPTH)
    const int steps = 8;
    vec3 sum = vec3(0.0);
    float jitter = fract(ditherPhase(pixel));
    for (int i = 0; i < steps; ++i) {
        float height = (float(i) + jitter) / float(steps);
        vec2 landing = pixel + u_landing * height;
        vec2 opening = patchAt(landing);
        sum += sunPassingAt(landing).rgb * (opening.x * step(height, opening.y));
    }
    return u_sun.rgb * sum * (1.6 / float(steps));
#else
    vec2 opening = patchAt(pixel);
    return u_sun.rgb * sunPassingAt(pixel).rgb *
           (opening.x * min(8.0 * opening.y, 1.0 - opening.y));
#endif
}

void main() {
    vec2 pixel = snapped(pixelHere());
    vec3 color = vec3(0.0);
#ifdef SHAFTS
    color = min(shaftsAt(pixel) * (0.5 * u_sun.a * streaksAt(pixel)), 1.0);
#endif
#ifdef BEAMS
    color += (1.0 - color) * textureLod(u_beamMap, pixel * u_toBeams.xy + u_toBeams.zw, 0.0).rgb;
#endif
    o_color = vec4(color, peak(color));
}
