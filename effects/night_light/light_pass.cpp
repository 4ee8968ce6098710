#include "effects/night_light/light_pass.h"

namespace duskline {

const SceneMap& LightPass::draw(const LightJob& job, Technique technique) {
    Slot& slot = used_ < slots_.size() ? slots_[used_] : slots_.emplace_back(device_.gl);
    ++used_;
    batch_.pack(job);

    // The picture is the same, so each technique stands in where the other cannot work.
    const bool canDrawQuads = device_.gl.drawsToHalfFloat;
    const bool wantsGrid = technique == Technique::Grid || !canDrawQuads;
    if (wantsGrid && (grid_.prepare(job, batch_) || !canDrawQuads))
        grid_.draw(job, batch_, slot.map);
    else
        texture_.draw(job, batch_, slot.sums, slot.map);
    return slot.map;
}

} // namespace duskline
