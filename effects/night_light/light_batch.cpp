#include "effects/night_light/light_batch.h"

#include "effects/night_light/shadow_mask.h"

#include <cassert>

namespace duskline {

LightBatch::LightBatch(Device& device)
    : device_(device), cookies_(device), shadowData_(device.gl, gl::rgba32f),
      outlineData_(device.gl, gl::rgba32f) {}

gl::Vec4 LightBatch::addOutlinesOf(const LightState& light, const LightJob& job) {
    const double zoom = job.map.zoom;
    const auto add = [&](Vec2 from, Vec2 to) {
        outlines_.push_back(gl::vec4(from.x, from.y, to.x, to.y));
    };
    const std::size_t firstSide = outlines_.size();
    const std::span<const Vec2> sides = light.outline.sides;
    for (std::size_t i = 0; i < sides.size(); i += 2)
        add(light.onGround(sides[i]) * zoom, light.onGround(sides[i + 1]) * zoom);
    const std::size_t firstPane = outlines_.size();
    for (const GlassState& pane : job.glass) {
        if (pane.isInWayOf(light)) {
            add(texelPlaceOf(pane.from, job.map), texelPlaceOf(pane.to, job.map));
            outlines_.push_back(
                gl::vec4(pane.passes.r, pane.passes.g, pane.passes.b, pane.height * zoom));
        }
    }
    longestOutline_ = std::max(longestOutline_, outlines_.size() - firstSide);
    return gl::vec4(firstSide, firstPane, outlines_.size(), light.outline.spread * zoom);
}

ShadowLists::Fan LightBatch::addPiecesOf(std::size_t index, const LightJob& job) {
    const LightState& light = job.lights[index];
    const ShadowLists::Fan fan =
        job.occluders != nullptr && light.shadows ? shadows_.add(light) : ShadowLists::Fan();
    cover_.find(light, job, shadows_, fan);
    for (const Rect& dirty : job.dirty)
        for (const auto& [rects, pieces] :
             {std::pair(cover_.open(), &open_), {cover_.shaded(), &shaded_}})
            for (const Rect& rect : rects)
                if (const Rect part = rect.within(dirty); !part.isEmpty())
                    pieces->push_back({index, part});
    return fan;
}

void LightBatch::pack(const LightJob& job) {
    const double zoom = job.map.zoom;
    // On a coarse map a wall's light ends within it, so that filtering shows none behind.
    smoothing_ = job.enlargement > 1 ? 1.25 : 0;
    const LightState first = job.lights.empty() ? LightState() : job.lights.front();
    relief_ = job.relief;
    lampShadows_ = job.lampShadows;
    depth_ = gl::vec4(first.stretch, zoom, first.tallestLit * zoom, 0);
    if (job.occluders != nullptr) {
        View ground = job.map; // Of all that stands in it.
        ground.height += int(std::ceil(first.tallestLit * zoom));
        shadows_.begin(*job.occluders, ground, smoothing_);
    }
    vectors_.clear();
    outlines_.clear();
    longestOutline_ = 0;
    open_.clear();
    shaded_.clear();
    for (std::size_t index = 0; index < job.lights.size(); ++index) {
        const LightState& light = job.lights[index];
        const Vec2 centre = texelPlaceOf(light.position, job.map);
        const Rect texels = job.texelsOf(light);
        const bool isDirty = std::ranges::any_of(
            job.dirty, [&](const Rect& dirty) { return dirty.overlaps(texels); });
        ShadowLists::Fan fan = isDirty ? addPiecesOf(index, job) : ShadowLists::Fan();
        if (!fan.hasEdges()) // No wall is near to make it smaller.
            fan.sourceRadius = light.sourceRadius * zoom;
        const Vec2 offset = fan.hasEdges() ? fan.hub - centre : Vec2();
        const LampShadowAtlas::Map* casters = job.shadowMapOf(light);
        const int slot = casters != nullptr ? casters->slot + 1 : 0;
        vectors_.insert(
            vectors_.end(),
            {gl::vec4(centre.x, centre.y, light.innerRadius * zoom,
                      1 / std::max(light.fade * zoom, hardEdge)),
             gl::vec4(light.color.r, light.color.g, light.color.b, light.falloff),
             gl::vec4(light.axis.x, light.axis.y, light.cosOuter(), light.coneScale()),
             gl::vec4(light.halfLength * zoom, light.height * zoom, cookies_.tileOf(light.cookie),
                      std::max(fan.sourceRadius, hardEdge)),
             gl::vec4(offset.x, offset.y, fan.firstSlice, fan.sliceCount),
             gl::vec4(fan.halfLength, light.maskChannel % ShadowMask::channelsPerTexture,
                      light.tint, 256 * slot + light.holder),
             addOutlinesOf(light, job)});
    }
    assert(vectors_.size() == job.lights.size() * vectorsPerLight);
    longestShadowList_ = job.occluders != nullptr ? shadows_.longestList() : 0;
    if (longestShadowList_ > 0)
        shadowData_.upload(shadows_.data());
    if (!outlines_.empty())
        outlineData_.upload(std::span<const gl::Vec4>(outlines_));

    const auto any = [&](auto test) {
        return std::any_of(job.lights.begin(), job.lights.end(), test);
    };
    hasCookies_ = any([](const LightState& l) { return l.cookie != nullptr; });
    variant_ =
        joined(job.variant(),
               std::to_array<VariantFlag>(
                   {{"DEPTH", job.relief != nullptr},
                    {"OUTLINES", !outlines_.empty(), true},
                    {"COOKIES", hasCookies_, true},
                    {"SHAPES",
                     any([](const LightState& l) { return l.isSpot() || l.halfLength > 0; }), true},
                    {"INVERSE_SQUARE",
                     any([](const LightState& l) { return l.falloff == Falloff::InverseSquare; }),
                     true}}));
}

gl::Program& LightBatch::use(std::string_view vertex, std::string_view fragment, bool withShadows,
                             VariantFlag more) {
    const bool hasEdges = withShadows && longestShadowList_ > 0;
    const bool hasCasters = withShadows && lampShadows_ != nullptr;
    gl::Program& program = device_.use(
        vertex, fragment,
        joined(variant_, std::to_array<VariantFlag>({more,
                                                     {"LAMP_SHADOWS", hasCasters},
                                                     {"SHADOWS", hasEdges},
                                                     {"COARSE", hasEdges && smoothing_ > 0}})));
    if (hasEdges) {
        device_.bind(program, "u_shadows", 2, shadowData_.texture());
        program.set("u_perShadowTexel",
                    Vec2{1.0 / gl::DataTexture::rowLength, 1.0 / shadowData_.texture().height()});
        program.set("u_smoothing", smoothing_);
    }
    device_.bindBlanks(program, {"u_cookies"}, 3);
    device_.bindBlanks(program, {"u_outlines"}, 6);
    if (hasCookies_)
        cookies_.bind(program, 3);
    if (!outlines_.empty())
        device_.bind(program, "u_outlines", 6, outlineData_.texture());
    if (relief_ != nullptr) {
        device_.bind(program, "u_relief", 4, relief_->target.texture());
        program.set("u_depth", depth_);
    }
    if (hasCasters) {
        device_.bind(program, "u_lampShadows", 5, lampShadows_->target.texture());
        program.set("u_lampAtlas", gl::vec4(lampShadows_->faceSide, lampShadows_->columns, 0, 0));
    }
    return program;
}

} // namespace duskline
