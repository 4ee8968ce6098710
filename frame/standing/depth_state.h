#pragma once

#include "frame/standing/caster_mesh.h"
#include "frame/standing/mounting.h"

namespace duskline {

/// What stands in and round a frame.
struct DepthState {
    std::shared_ptr<const MapThings> things; ///< Null if all lies flat.
    double stretch = 1;                      ///< As groundStretchOf().
    std::vector<ReliefState> reliefs;        ///< Back to front.
    double tallestInView = 0;

    std::vector<StandingState> casters;
    /// Occluders of a given height. They cast as things do, and only full walls are left to the
    /// frame's own list.
    Reused<OccluderInstance> lowOccluders;
    std::vector<Id> lowOwners;
    /// Occluders on tiles, with the cells on which things stand. Only doors and bounce need them.
    Reused<OccluderInstance> tileWalls;
    /// Of the casters' art and footprints, and then of the low occluders.
    BoxTree tree;
    int shadowedLamps = 0; ///< How many of the frame's lights have a `shadowMap`.

    std::vector<std::shared_ptr<const StandingPicture>> held; ///< For the sprites among those.
    std::vector<Rect> boundsScratch;

    explicit operator bool() const { return things != nullptr; }
    [[nodiscard]] bool hasCasters() const { return !casters.empty() || !lowOccluders.empty(); }
    void buildTree();
    /// That of the caster for which an occluder with these bounds is a footprint, or else 0.
    [[nodiscard]] int massOn(const Rect& footprint) const;

    /// Calls visit(index) for each caster, and past their number for each low occluder, that can
    /// stand in a lamp's way within an area of the ground.
    template <class Visitor>
    void forEachInWayOf(const LightState& light, const Rect& area, Visitor visit) const {
        tree.forEachTouching(area, [&](std::size_t index) {
            if (index >= casters.size() ||
                (casters[index].footprint().touches(area) && castsFrom(light, casters[index])))
                visit(index);
        });
    }
    // By such an index.
    [[nodiscard]] std::size_t hashOf(std::size_t index) const {
        return index < casters.size() ? casters[index].hash()
                                      : lowOccluders[index - casters.size()].hash();
    }
    void addTo(CasterMesh& mesh, std::size_t index, const LightOrigin& light) const;
};

} // namespace duskline
