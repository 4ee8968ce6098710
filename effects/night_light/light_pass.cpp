#include "effects/night_light/light_pass.h"
#include "frame/light_map_resolution.h"

namespace duskline {

void LightPass::forgetPictures() {
    for (Slot& slot : slots_)
        slot.settings.reset();
}

// Ranges of layers may be drawn in turn, so a few maps are kept to spare.
LightPass::Slot& LightPass::freeSlotFor(const LightJob& job) {
    constexpr std::size_t spare = 2;
    Slot* oldest = nullptr;
    std::size_t free = 0;
    for (Slot& slot : slots_) {
        if (slot.lastUsed == frame_)
            continue;
        if (slot.map.view.pixels() == job.map.pixels() &&
            slot.map.target.textureCount() == job.textureCount())
            return slot;
        oldest = oldest == nullptr || slot.lastUsed < oldest->lastUsed ? &slot : oldest;
        ++free;
    }
    return free > spare ? *oldest : slots_.emplace_back(device_.gl);
}

void LightPass::draw(PassContext& context) {
    ++frame_;
    maps_.clear();
    for (const LightingGroup& group : context.frame.groups) {
        const SceneTexture* lights = mapOf(context, group, false);
        const std::optional<double> dye = lights != nullptr ? dye_ : 0;
        maps_.push_back({lights, mapOf(context, group, true), dye});
    }
    context.resources.lightMaps = maps_;
    chosen_ = context.frame.beams;
    if (!chosen_.empty())
        context.resources.beams = &mapOf(jobFor(context, true, false), context);
}

const SceneTexture* LightPass::mapOf(const PassContext& context, const LightingGroup& group,
                                     bool negative) {
    const Frame& frame = context.frame;
    chosen_.clear();
    if (group.inView)
        std::ranges::copy_if(frame.lights, std::back_inserter(chosen_),
                             [&](const LightState& light) {
                                 return light.negative == negative && group.isLitBy(light);
                             });
    if (chosen_.empty())
        return nullptr;
    const LightJob job = jobFor(context, group.shadowed, group.hasNormalMaps && !negative);
    dye_ = job.dye();
    return &mapOf(job, context);
}

LightJob LightPass::jobFor(const PassContext& context, bool shadowed, bool slopes) const {
    const Frame& frame = context.frame;
    const Combine combine = frame.shading.combine;
    const bool pixelArt = frame.shading.pixelArt;
    const OccluderField* occluders = shadowed ? context.resources.occluders : nullptr;
    const std::span<const GlassState> glass =
        shadowed ? std::span(frame.glass) : std::span<const GlassState>();
    const SceneTexture* relief = context.resources.relief.map;
    const View map =
        relief != nullptr
            ? relief->view
            : lightMapViewFor(frame.paddedView,
                              glass.empty() ? sharpestGradient(chosen_, occluders, combine, slopes)
                                            : 0,
                              context.request.options.quality, pixelArt);
    const double enlargement =
        snapsToPixels(frame.paddedView, pixelArt) ? 1 : frame.paddedView.zoom / map.zoom;
    return {map,         chosen_, occluders,
            combine,     slopes,  pixelArt,
            enlargement, relief,  shadowed ? context.resources.lampShadows.map : nullptr,
            glass};
}

const SceneTexture& LightPass::mapOf(const LightJob& job, const PassContext& context) {
    const Technique technique = context.request.options.technique;
    const Settings settings{job.map,
                            job.occluders ? std::optional(job.occluders->version()) : std::nullopt,
                            job.combine,
                            job.slopes,
                            job.pixelArt,
                            job.enlargement,
                            technique,
                            job.relief != nullptr ? context.resources.relief.version : 0,
                            job.lampShadows != nullptr ? context.resources.lampShadows.version : 0};
    for (Slot& slot : slots_) {
        if (slot.settings == settings && std::ranges::equal(slot.lights, job.lights) &&
            std::ranges::equal(slot.glass, job.glass)) {
            slot.lastUsed = frame_;
            return slot.map;
        }
    }
    Slot& slot = freeSlotFor(job);
    slot.lastUsed = frame_;
    slot.settings.reset();
    batch_.pack(job);

    // The picture is the same, so each technique stands in where the other cannot work.
    const bool canDrawQuads = device_.gl.drawsToHalfFloat;
    const bool wantsGrid = technique == Technique::Grid || !canDrawQuads;
    if (wantsGrid && (grid_.prepare(job, batch_) || !canDrawQuads))
        grid_.draw(job, batch_, slot.map);
    else
        texture_.draw(job, batch_, slot.sums, slot.map);
    slot.glass.assign(job.glass.begin(), job.glass.end());
    slot.lights.reserve(chosen_.capacity()); // Any slot may get the longest list.
    slot.lights.assign(job.lights.begin(), job.lights.end());
    slot.settings = settings;
    return slot.map;
}

} // namespace duskline
