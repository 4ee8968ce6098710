#include "runtime/metering/light_meter.h"

#include "runtime/color_maths.h"
#include "runtime/sky_lighting.h"

// This follows shaders/light.glsl, light_map.glsl and night.glsl, and a test holds it to their
// pixels.
namespace duskline {

namespace {

template <class Work, class... Colors>
Color byChannel(Work work, Colors... colors) {
    return {work(colors.r...), work(colors.g...), work(colors.b...)};
}

float peakOf(Color color) {
    return std::max({color.r, color.g, color.b});
}

Color mixed(Color from, Color to, float share) {
    return byChannel([&](float a, float b) { return std::lerp(a, b, share); }, from, to);
}

/// What a value of this strength is scaled by, to fall on a band.
float bandingOf(const Lighting& sky, float level) {
    const auto bands = float(sky.bands);
    return sky.bands > 0 ? std::floor(level * bands + 0.5F) / (bands * std::max(level, 1e-4F)) : 1;
}

Color litWhite(Color sky, Color night, Color cleared, float surplus) {
    const float white = std::min({cleared.r, cleared.g, cleared.b});
    const Color hue = byChannel([&](float c) { return c - white; }, cleared);
    const float room = std::max(1 - (sky.r * hue.r + sky.g * hue.g + sky.b * hue.b) /
                                        (hue.r + hue.g + hue.b + 1e-6F),
                                0.0F);
    return byChannel(
        [&](float ambient, float veil, float light) {
            const float lifted = std::lerp(ambient, 1.0F, white) + (light - white) * room;
            return (std::min(lifted + veil * (1 - light), 1.0F) + light * surplus) /
                   (1 + peakOf(cleared) * surplus);
        },
        sky, night, cleared);
}

Color graded(Color color, const Lighting& lighting, float zoneCover) {
    const auto by = [&](const Grade& grade) {
        const std::array<gl::Vec4, 3> rows = grade.matrix();
        const auto sum = [&](const gl::Vec4& row) {
            return color.r * row[0] + color.g * row[1] + color.b * row[2];
        };
        return Color{sum(rows[0]), sum(rows[1]), sum(rows[2])};
    };
    return byChannel([](float c) { return std::clamp(c, 0.0F, 1.0F); },
                     mixed(by(lighting.grade), by(lighting.zoneGrade), zoneCover));
}

} // namespace

LightMeter::Sum LightMeter::sumOfLights(const Frame::Look& look, Combine combine, bool negative,
                                        Vec2 point) {
    Color sum{0, 0, 0};
    float nightLeft = 1;
    for (const LightState& light : frame_.lights) {
        if (light.negative != negative || (light.channels.bits & look.channels.bits) == 0)
            continue;
        Color color = shineAt(light, point);
        double passing = 1;
        if (light.shadows && look.shadowed && peakOf(color) > 0)
            for (const ShadowRays::Stop& stop : rays_.cast(field_, light, point))
                passing = std::max(passing - stop.share, 0.0);
        color = scaled(color, passing);
        nightLeft *=
            1 - peakOf(color) / (1 + std::max(1 - 1 / light.strength(), 0.0F) * peakOf(color));
        sum = byChannel(
            [&](float a, float b) {
                return combine == Combine::Brightest ? std::max(a, b) : a + b;
            },
            sum, color);
    }
    const float strength = peakOf(sum);
    const float cleared = std::min(strength, combine == Combine::Brightest ? 1 : 1 - nightLeft);
    return {scaled(sum, double(cleared / std::max(strength, 1e-6F))),
            (strength - cleared) / (strength - cleared + 3)};
}

// The drawn shadow is blurred, so this averages over a spiral of points that follow that blur.
double LightMeter::sunShadeAt(Vec2 point) const {
    constexpr double goldenAngle = 137.507764;
    const double deviation = frame_.sunShadows.softness / 3;
    const Rect reach = Rect{point, point}.grown(4 * deviation);
    bool mayBeShaded = false;
    field_.forEachSolidNear(
        frame_.sunShadows.sunwardOf(reach, field_.tallest(frame_.sunShadows.wallHeight)),
        [&](std::size_t) { mayBeShaded = true; });
    const int samples = deviation > 0 && mayBeShaded ? 96 : 1;
    int shaded = 0;
    for (int i = 0; i < samples && mayBeShaded; ++i) {
        const double away = deviation * std::sqrt(-2 * std::log(1 - (i + 0.5) / samples));
        shaded += sunBlockerAt(frame_.sunShadows, field_, point + direction(i * goldenAngle) * away)
                      ? 1
                      : 0;
    }
    return double(shaded) / samples;
}

Color LightMeter::read(const Scene& scene, const Assets& assets, FrameRequest request, Vec2 point) {
    if (scene.pixelArt)
        point = {std::floor(point.x) + 0.5, std::floor(point.y) + 0.5};
    request.view = {point - Vec2{0.5, 0.5}, 1, 1, 1};
    request.options.parallax = false;
    request.output = Output::Light;
    evaluate(scene, assets, request, frame_);
    const Frame::Look& look = frame_.looks[frame_.backdropLook];
    const Lighting lighting = skyOf(scene, request, frame_);
    Color zones{0, 0, 0}; // Premultiplied.
    float cover = 0;
    for (const ZoneState& zone : frame_.zones) {
        const auto share = float(zoneShareAt(zone, point));
        zones = mixed(zones, zone.ambient, share);
        cover = std::lerp(cover, 1.0F, share);
    }
    if (!look.lit)
        return look.graded ? graded({}, lighting, cover) : Color();
    if (look.shadowed)
        field_.update(frame_.solids);

    Color sky = lighting.ambient;
    if (look.shadowed && frame_.skyLight) {
        const auto shade = float(sunShadeAt(point));
        sky = mixed(sky, lighting.shade, shade * bandingOf(lighting, shade));
    }
    const float band = bandingOf(lighting, cover);
    const float open = 1 - cover * band;
    sky = byChannel(
        [&](float s, float zone) { return s * (1 - lighting.night.a) * open + zone * band; }, sky,
        zones);

    const Sum light = sumOfLights(look, scene.combine, false, point);
    const Color dark = sumOfLights(look, scene.combine, true, point).cleared;
    const Color lit =
        litWhite(sky, scaled(lighting.night, double(lighting.night.a * open)),
                 scaled(light.cleared, double(bandingOf(lighting, peakOf(light.cleared)))),
                 3 * light.surplus * bandingOf(lighting, light.surplus));
    const float darkBand = bandingOf(lighting, peakOf(dark));
    return graded(byChannel([&](float c, float d) { return c * (1 - d * darkBand); }, lit, dark),
                  lighting, cover);
}

} // namespace duskline
