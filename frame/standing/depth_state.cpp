#include "frame/standing/depth_state.h"

namespace duskline {

void DepthState::buildTree() {
    boundsScratch.clear();
    for (const StandingState& caster : casters)
        boundsScratch.push_back(caster.box().united(caster.footprint()));
    for (const OccluderInstance& occluder : lowOccluders)
        boundsScratch.push_back(boundsOf(occluder.outline));
    tree.build(boundsScratch);
}

int DepthState::massOn(const Rect& footprint) const {
    int mass = 0;
    tree.forEachTouching(footprint, [&](std::size_t index) {
        const StandingState& caster = casters[index];
        const Vec2 foot = caster.frame().map(caster.figure->foot());
        if (footprint.grown(6).contains(foot) && footprint.size().x < 1.5 * caster.box().size().x)
            mass = caster.mass;
    });
    return mass;
}

void DepthState::addTo(CasterMesh& mesh, std::size_t index, const LightOrigin& light) const {
    if (index < casters.size()) {
        mesh.add(casters[index], light);
        return;
    }
    const OccluderInstance& occluder = lowOccluders[index - casters.size()];
    mesh.add(occluder, occluder.height, lowOwners[index - casters.size()], light);
}

} // namespace duskline
