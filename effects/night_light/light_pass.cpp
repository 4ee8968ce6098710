#include "effects/night_light/light_pass.h"

namespace duskline {

namespace {

template <class Test>
void split(std::span<const LightState> lights, std::vector<LightState>& passed,
           std::vector<LightState>& failed, Test passes) {
    passed.clear();
    failed.clear();
    std::ranges::partition_copy(lights, std::back_inserter(passed), std::back_inserter(failed),
                                passes);
}

std::optional<double> commonDyeOf(std::span<const LightState> lights) {
    const auto differ = [](const LightState& a, const LightState& b) { return a.tint != b.tint; };
    return std::ranges::adjacent_find(lights, differ) == lights.end()
               ? std::optional(lights.front().tint)
               : std::nullopt;
}

} // namespace

void LightPass::forgetPictures() {
    for (Slot& slot : slots_)
        if (slot.hasCookies)
            slot.settings.reset();
}

// Ranges of layers may be drawn in turn, so a few maps are kept to spare.
LightPass::Slot& LightPass::freeSlotFor(const LightJob& job, const Role& role) {
    constexpr std::size_t spare = 2;
    Slot* oldest = nullptr;
    Slot* alike = nullptr;
    std::size_t free = 0;
    for (Slot& slot : slots_) {
        if (slot.lastUsed == frame_)
            continue;
        if (slot.map.texture().view.pixels() == job.map.pixels() &&
            slot.map.texture().target.textureCount() == job.textureCount() &&
            (alike == nullptr || slot.role == role))
            alike = &slot;
        oldest = oldest == nullptr || slot.lastUsed < oldest->lastUsed ? &slot : oldest;
        ++free;
    }
    if (alike != nullptr)
        return *alike;
    return free > spare ? *oldest : slots_.emplace_back(device_.gl);
}

void LightPass::draw(PassContext& context) {
    ++frame_;
    maps_.clear();
    litCells_.resize(std::max(litCells_.size(), context.frame.groups.size()));
    for (const LightingGroup& group : context.frame.groups) {
        const SceneTexture* lights = mapOf(context, group, false);
        findLitCells(chosen_, lights, context.frame.paddedView, litCells_[maps_.size()]);
        const std::optional<double> dye = lights != nullptr ? dye_ : 0;
        maps_.push_back({lights, mapOf(context, group, true), dye});
    }
    context.resources.lightMaps = maps_;
    context.resources.litCells = litCells_;
    chosen_ = context.frame.beams;
    if (!chosen_.empty())
        context.resources.beams = &mapOf(jobFor(context, true, false), {}, context);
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
    LightJob job = jobFor(context, group.shadowed, group.hasNormalMaps && !negative);
    if (!negative)
        job.dye = dye_ = commonDyeOf(chosen_);
    return &mapOf(job, {group.channels.bits, group.shadowed, negative}, context);
}

LightJob LightPass::jobFor(const PassContext& context, bool shadowed, bool slopes) const {
    const Frame& frame = context.frame;
    const Combine combine = frame.shading.combine;
    const bool pixelArt = frame.shading.pixelArt;
    const OccluderField* occluders = shadowed ? context.resources.occluders : nullptr;
    const std::span<const GlassState> glass =
        shadowed ? std::span(frame.glass) : std::span<const GlassState>();
    const SceneTexture* relief = context.resources.relief.map;
    const Quality quality = context.request.options.quality;
    const bool isSnapped = snapsToPixels(frame.paddedView, pixelArt);
    const double gradient = glass.empty() && relief == nullptr
                                ? sharpestGradient(chosen_, occluders, combine, slopes)
                                : 0;
    const auto [map, shown] =
        relief != nullptr
            ? context.resources.relief.place
            : MapPlace::round(lightMapViewFor(frame.paddedView, gradient, quality, pixelArt),
                              quality == Quality::High);
    return {.map = map,
            .shown = shown,
            .lights = chosen_,
            .occluders = occluders,
            .combine = combine,
            .slopes = slopes,
            .pixelArt = pixelArt,
            .enlargement = isSnapped ? 1 : frame.paddedView.zoom / map.zoom,
            .relief = relief,
            .lampShadows = shadowed ? context.resources.lampShadows : nullptr,
            .glass = glass,
            .dye = 0};
}

LightPass::Settings LightPass::settingsOf(const LightJob& job, const PassContext& context) const {
    const View& view = context.frame.paddedView;
    const bool canSplit = device_.gl.drawsToHalfFloat && job.relief == nullptr &&
                          job.glass.empty() && !snapsToPixels(view, job.pixelArt);
    return {job.combine,
            job.slopes,
            !job.dye,
            job.pixelArt,
            job.enlargement,
            canSplit ? coarseLightsFor(job.map, view.zoom, context.request.options.quality,
                                       job.lights, job.occluders, job.combine, job.slopes)
                     : CoarseLights(),
            context.request.options.technique,
            job.relief != nullptr,
            context.request.options.quality != Quality::High};
}

const SceneTexture& LightPass::mapOf(LightJob job, const Role& role, const PassContext& context) {
    const Settings settings = settingsOf(job, context);
    const FrameResources::Relief& relief = context.resources.relief;
    const auto isAlike = [&](const Slot& slot) {
        return slot.settings == settings && std::ranges::equal(slot.glass, job.glass);
    };
    for (Slot& slot : slots_) {
        if (isAlike(slot) && slot.map.place().drawn == job.map &&
            slot.history.matches(job, relief)) {
            slot.lastUsed = frame_;
            slot.map.moveTo({job.map, job.shown}, true);
            return slot.map.texture();
        }
    }
    Slot& slot = freeSlotFor(job, role);
    const bool keeps = isAlike(slot);
    slot.lastUsed = frame_;
    slot.role = role;
    slot.settings.reset();
    slot.stillSums.isGood &= keeps;
    slot.mask.isGood &= keeps;
    job.dirty =
        slot.history.update(job, relief, keeps, settings.coarse.texel * job.map.zoom, slot.map);
    if (!job.dirty.empty())
        drawInto(slot, job, settings, relief);
    slot.glass.assign(job.glass.begin(), job.glass.end());
    slot.hasCookies = std::ranges::any_of(job.lights, &LightState::cookie);
    slot.settings = settings;
    return slot.map.texture();
}

void LightPass::takeCoarseLights(LightJob& job, const CoarseLights& coarse, Slot& slot) {
    split(job.lights, smooth_, sharp_, [&](const LightState& light) {
        return coarse.takes(light, job.occluders, job.combine, job.slopes);
    });
    LightJob part = job;
    part.map = job.map.regridded(coarse.texel, coarse.texel);
    const Rect whole = part.texels();
    part.dirty = {&whole, 1};
    part.lights = smooth_;
    part.occluders = nullptr;
    batch_.pack(part);
    slot.coarseSums.begin(part.map, part.textureCount());
    texture_.sum(part, batch_, slot.coarseSums);
    job.lights = sharp_;
    job.coarseSums = &slot.coarseSums;
}

const SceneTexture* LightPass::takeStillLights(LightJob& job, const FrameResources::Relief& relief,
                                               Slot& slot) {
    split(job.lights, still_, dynamic_,
          [](const LightState& light) { return light.change == LightChange::None; });
    // Keeping them costs about as much as drawing light over a part of the map.
    constexpr double leastShare = 0.1;
    double area = 0;
    for (const LightState& light : still_)
        area += job.texelsOf(light).area();
    if (dynamic_.empty() || area < leastShare * job.map.width * job.map.height)
        return nullptr;
    job.lights = still_;
    slot.stillSums.update(job, relief, job.textureCount(), [&](const LightJob& part) {
        batch_.pack(part);
        texture_.sum(part, batch_, slot.stillSums.map.texture());
    });
    job.lights = dynamic_;
    return &slot.stillSums.map.texture();
}

void LightPass::maskShadows(LightJob& job, const FrameResources::Relief& relief, Slot& slot) {
    slot.channels.assign(job);
    if (slot.channels.steadied().empty())
        return;
    LightJob steady = job;
    steady.lights = slot.channels.steadied();
    steady.slopes = false;
    steady.dye = 0;
    const std::size_t textureCount = slot.channels.textureCount();
    slot.mask.isGood &= slot.mask.map.texture().target.textureCount() == textureCount;
    slot.mask.update(steady, relief, textureCount, [&](const LightJob& part) {
        batch_.pack(part);
        texture_.drawMask(part, batch_, slot.mask.map.texture());
    });
    job.lights = slot.channels.lights();
    job.shadowMask = &slot.mask.map.texture();
}

void LightPass::drawInto(Slot& slot, LightJob job, const Settings& settings,
                         const FrameResources::Relief& relief) {
    batch_.loadCookies(job.lights);
    if (settings.coarse.texel > 0)
        takeCoarseLights(job, settings.coarse, slot);

    // The picture is the same, so each technique stands in where the other cannot work.
    const bool canDrawQuads = device_.gl.drawsToHalfFloat;
    if (settings.technique == Technique::Grid || !canDrawQuads) {
        batch_.pack(job);
        if (grid_.prepare(job, batch_) || !canDrawQuads) {
            grid_.draw(job, batch_, slot.map);
            return;
        }
    }
    const std::span<const LightState> fine = job.lights;
    const SceneTexture* still = takeStillLights(job, relief, slot);
    if (settings.masksShadows)
        maskShadows(job, relief, slot);
    batch_.pack(job);
    texture_.draw(job, fine, batch_, still, slot.sums, slot.map);
}

} // namespace duskline
