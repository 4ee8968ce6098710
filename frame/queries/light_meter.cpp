#include "frame/queries/light_meter.h"

#include "frame/evaluation.h"
#include "frame/light_model.h"
#include "frame/queries/cover_at.h"

namespace duskline {

namespace {

/// Scales a value so that `level`, its strength, falls on a band.
template <class Value>
Value banded(Value value, float level, const Shading& shading) {
    return shading.bands > 0 ? value * model::bandScale(level, float(shading.bands), 0.5F) : value;
}

Color graded(model::vec3 color, const Shading& shading, float zoneCover) {
    const auto by = [&](const Grade& grade) {
        const auto rows = grade.matrix();
        const auto row = [&](std::size_t i) {
            return model::vec4(rows[i][0], rows[i][1], rows[i][2], 0);
        };
        return model::gradedBy(color, row(0), row(1), row(2));
    };
    return model::toColor(
        glm::clamp(glm::mix(by(shading.grade), by(shading.zoneGrade), zoneCover), 0.0F, 1.0F));
}

} // namespace

Color LightMeter::lightMapAt(const LightingGroup& group, bool negative, Vec2 point) {
    using namespace model;
    const bool isBrightest = frame_.shading.combine == Combine::Brightest;
    vec3 sum(0);
    vec2 dye(0);
    float nightLeft = 1;
    const Vec2 ground = point + Vec2{0, surface_.height};
    for (std::size_t index = 0; index < frame_.lights.size(); ++index) {
        const LightState& light = frame_.lights[index];
        if (const Vec2 way = ground - light.position;
            dot(way, way) > light.radius() * light.radius() || light.negative != negative ||
            !group.isLitBy(light))
            continue;
        vec3 color = toVec(lightColorAt(light, point, surface_));
        if (light.shadows && group.shadowed && peak(color) > 0)
            color *=
                toVec(passingOfLamp(frame_.glass, light, ground, surface_.height)) *
                float(ShadowRays::passingShare(rays_.cast(field_, light, sourceOf(index), ground)) *
                      depthRays_.fromLamp(frame_, light, point, surface_).passing);
        nightLeft *= 1 - nightCleared(light.strength(), peak(color) / light.strength());
        sum = isBrightest ? glm::max(sum, color) : sum + color;
        const vec2 own = vec2(light.tint, 1) * peak(color);
        dye = isBrightest ? glm::max(dye, own) : dye + own;
    }
    dye_ = dye.x / std::max(dye.y, 1e-4F);
    const vec4 texel = resolvedLight(sum, isBrightest ? 0 : nightLeft);
    return {texel.r, texel.g, texel.b, texel.a};
}

const ShadowSource& LightMeter::sourceOf(std::size_t light) {
    if (!hasSource_[light])
        sources_[light].find(frame_.lights[light], field_);
    hasSource_[light] = true;
    return sources_[light];
}

Color LightMeter::sunShadeAt(Vec2 point) {
    using namespace model;
    if (!frame_.skyLight)
        return {0, 0, 0};
    if (frame_.daylight.isSideView())
        return frame_.daylight.sunCasters.shadeAt(point).color;
    const auto shade = float(frame_.depth ? 1 - depthRays_.fromSun(frame_, point, surface_).passing
                                          : sunRays_.shadeAt(frame_.sunShadows, field_, point));
    const Color passing =
        surface_.mass == 0 ? passingOfSun(frame_.glass, frame_.sunShadows, point) : Color();
    return toColor(glm::min(shade + 1.0F - toVec(passing), 1.0F));
}

void LightMeter::read(const Scene& scene, const Assets& assets, FrameRequest request,
                      std::span<const Vec2> points, const Reader& take) {
    samples_.clear();
    for (const Vec2 point : points)
        samples_.push_back(
            {scene.pixelArt ? Vec2{std::floor(point.x) + 0.5, std::floor(point.y) + 0.5} : point,
             samples_.size()});
    request.options.parallax = false;
    request.output = Output::Light;
    if (!samples_.empty())
        readGroup(scene, assets, request, samples_, take);
}

void LightMeter::readGroup(const Scene& scene, const Assets& assets, FrameRequest& request,
                           std::span<Sample> samples, const Reader& take) {
    constexpr double widest = 2048;
    constexpr double sparsest = 256; // Points further apart have little to share.
    Rect box{samples.front().point, samples.front().point};
    for (const Sample& sample : samples)
        box = box.united({sample.point, sample.point});
    const Vec2 size = box.size();
    if (std::max(size.x, size.y) > widest ||
        size.x * size.y > sparsest * sparsest * double(samples.size())) {
        const auto along = size.x > size.y ? &Vec2::x : &Vec2::y;
        const auto second = std::partition(samples.begin(), samples.end(), [&](const Sample& each) {
            return each.point.*along < box.centre().*along;
        });
        readGroup(scene, assets, request, {samples.begin(), second}, take);
        readGroup(scene, assets, request, {second, samples.end()}, take);
        return;
    }
    request.view = {box.min - Vec2{0.5, 0.5}, 1, int(std::ceil(size.x)) + 1,
                    int(std::ceil(size.y)) + 1};
    evaluate(scene, assets, request, frame_);
    if (frame_.groups[frame_.groundGroup].shadowed)
        field_.update(frame_.occluders);
    sources_.resize(std::max(sources_.size(), frame_.lights.size()));
    hasSource_.assign(frame_.lights.size(), false);
    for (const Sample& sample : samples)
        take(sample.index, colorAt(sample.point));
}

Color LightMeter::colorAt(Vec2 point) {
    const LightingGroup& group = frame_.groups[frame_.groundGroup];
    const Shading shading = frame_.shadingOf(group);
    if (!group.lit)
        return graded(model::vec3(1), shading, coverAt(frame_, point, {}).ambient.a);
    surface_ = surfaceAt(frame_.depth, point);

    // The steps of lit() in shaders/night.glsl, for flat white art.
    using namespace model;
    const Color sunShade = group.shadowed || frame_.daylight.isSideView()
                               ? toColor(glm::mix(toVec(sunShadeAt(point)), vec3(1),
                                                  frame_.weather.cloudShadeAt(point)))
                               : Color{0, 0, 0};
    const Color zones =
        group.isBackdrop ? Color{0, 0, 0, 0} : coverAt(frame_, point, sunShade).ambient;
    const vec4 zone = banded(vec4(toVec(zones), zones.a), zones.a, shading);
    const vec3 shades = group.shadowed ? toVec(sunShade) : vec3(0);
    const vec3 sky = toVec(skyAt(shading, toColor(banded(shades, peak(shades), shading)),
                                 {zone.r, zone.g, zone.b, zone.a}));
    const vec3 night = toVec(shading.night) * shading.night.a * (1 - zone.a);
    const Color light = lightMapAt(group, false, point);
    const vec3 cleared = banded(toVec(light), peak(toVec(light)), shading);
    const vec3 lit = skyWithLight(sky, cleared);
    const vec2 shares = lampShares(sky, lit, cleared);
    const float dyeing = shares.x * shares.y * dye_;
    const vec3 color = withSurplus(withNight(litInHueOf(lit, cleared, dyeing), 1, night, cleared),
                                   1, cleared * surplusGain(banded(light.a, light.a, shading)));
    const vec3 dark = toVec(lightMapAt(group, true, point));
    vec3 shown =
        toVec(graded(color * (1.0F - banded(dark, peak(dark), shading)), shading, zones.a));
    for (const HaloState& halo : frame_.halos) {
        const float away = float(length(point - nearestOnSegment(point, halo.centre - halo.halfLine,
                                                                 halo.centre + halo.halfLine)));
        const vec2 seen =
            haloSeen(surface_.mass != 0 ? float(point.y + surface_.height - halo.groundY) : 0);
        shown += (1.0F - shown) * haloAt(away, toVec(halo.air) * seen.x, float(halo.radius),
                                         toVec(halo.source) * seen.y, float(halo.sourceRadius));
    }
    return toColor(shown);
}

} // namespace duskline
