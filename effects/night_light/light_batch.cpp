#include "effects/night_light/light_batch.h"
#include <cassert>

namespace duskline {

LightBatch::LightBatch(Device& device)
    : device_(device), cookies_(device), shadowData_(device.gl, gl::rgba32f) {}

void LightBatch::pack(const LightJob& job) {
    const double zoom = job.map.zoom;
    cookies_.update(job.lights);
    // On a coarse map a wall's light ends within it, so that filtering shows none behind.
    smoothing_ = job.enlargement > 1 ? 1.25 : 0;
    const LightState& first = job.lights.front();
    relief_ = job.relief;
    lampShadows_ = job.lampShadows;
    depth_ = gl::vec4(first.stretch, zoom, first.tallestLit * zoom, 0);
    if (job.occluders != nullptr) {
        View ground = job.map; // Of all that stands in it.
        ground.height += int(std::ceil(first.tallestLit * zoom));
        shadows_.begin(*job.occluders, ground, smoothing_);
    }
    vectors_.clear();
    for (const LightState& light : job.lights) {
        const Vec2 centre = job.map.toPixels(light.position);
        ShadowLists::Fan fan =
            job.occluders != nullptr && light.shadows ? shadows_.add(light) : ShadowLists::Fan();
        if (fan.firstSlice == 0) // No wall is near to make it smaller.
            fan.sourceRadius = light.sourceRadius * zoom;
        const int slot = job.lampShadows != nullptr ? light.casterSlot + 1 : 0;
        vectors_.insert(
            vectors_.end(),
            {gl::vec4(centre.x, centre.y, light.innerRadius * zoom,
                      1 / std::max(light.fade * zoom, hardEdge)),
             gl::vec4(light.color.r, light.color.g, light.color.b, light.falloff),
             gl::vec4(light.axis.x, light.axis.y, light.cosOuter(), light.coneScale()),
             gl::vec4(light.halfLength * zoom, light.height * zoom, cookies_.tileOf(light.cookie),
                      std::max(fan.sourceRadius, hardEdge)),
             gl::vec4(fan.offset.x, fan.offset.y, fan.firstSlice, fan.sliceCount),
             gl::vec4(fan.halfLength, fan.lightDepth, light.tint, 256 * slot + light.holder)});
    }
    assert(vectors_.size() == job.lights.size() * vectorsPerLight);
    longestShadowList_ = job.occluders != nullptr ? shadows_.longestList() : 0;
    if (longestShadowList_ > 0)
        shadowData_.upload(shadows_.finish());

    const auto any = [&](auto test) {
        return std::any_of(job.lights.begin(), job.lights.end(), test);
    };
    hasCookies_ = any([](const LightState& l) { return l.cookie != nullptr; });
    variant_ = {
        {{"BRIGHTEST", job.combine == Combine::Brightest},
         {"SLOPES", job.slopes},
         {"DYE_MAP", !job.dye()},
         {"DEPTH", job.relief != nullptr},
         {"LAMP_SHADOWS", job.lampShadows != nullptr},
         {"PIXEL_ART", job.pixelArt},
         {"SHADOWS", longestShadowList_ > 0},
         {"MIXED_OCCLUDERS", longestShadowList_ > 0 && shadows_.hasMixedOccluders()},
         {"COARSE", longestShadowList_ > 0 && job.enlargement > 1},
         {"COOKIES", hasCookies_},
         {"SHAPES", any([](const LightState& l) { return l.isSpot() || l.halfLength > 0; })},
         {"INVERSE_SQUARE",
          any([](const LightState& l) { return l.falloff == Falloff::InverseSquare; })}}};
}

gl::Program& LightBatch::use(std::string_view vertex, std::string_view fragment) {
    gl::Program& program = device_.use(vertex, fragment, variant_);
    if (longestShadowList_ > 0) {
        device_.bind(program, "u_shadows", 2, shadowData_.texture());
        program.set("u_smoothing", smoothing_);
    }
    if (hasCookies_)
        cookies_.bind(program, 3);
    if (relief_ != nullptr) {
        device_.bind(program, "u_relief", 4, relief_->target.texture());
        program.set("u_depth", depth_);
    }
    if (lampShadows_ != nullptr) {
        device_.bind(program, "u_lampShadows", 5, lampShadows_->target.texture());
        program.set("u_lampAtlas", gl::vec4(lampShadows_->faceSide, lampShadows_->columns, 0, 0));
    }
    return program;
}

} // namespace duskline
