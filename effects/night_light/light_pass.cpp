#include "effects/night_light/light_pass.h"

namespace duskline {

void LightPass::forget() {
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

const SceneMap& LightPass::draw(const LightJob& job, Technique technique) {
    const Settings settings{
        job.map,      job.occluders ? std::optional(job.occluders->version()) : std::nullopt,
        job.combine,  job.slopes,
        job.pixelArt, job.enlargement,
        technique};
    for (Slot& slot : slots_) {
        if (slot.settings == settings && std::ranges::equal(slot.lights, job.lights)) {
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
    slot.lights.assign(job.lights.begin(), job.lights.end());
    slot.settings = settings;
    return slot.map;
}

} // namespace duskline
