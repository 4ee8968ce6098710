#pragma once

#include "frame/frame_request.h"
#include "frame/nearby_objects.h"

namespace duskline {

/// A neighbour keeps its own schedules, and its ids have no phases here.
inline Instant nowIn(const NearbyObjects& level, Instant now) {
    if (level.level > 0) {
        now.moments = &level.sceneView.scene.environment.moments;
        now.isIndoors = level.sceneView.scene.environment.sky.isIndoors;
        now.phases = nullptr;
        now.steady = nullptr;
    }
    return now;
}

/// Calls visit(nearby, now) for the neighbours whose art is drawn behind this level's, or else in
/// front of it.
template <class Visitor>
void forEachShownNeighbour(const NearbyObjects& nearby, const Instant& now,
                           const FrameRequest& request, bool inFront, Visitor visit) {
    nearby.forEachNeighbour(
        [&](const NeighbourView& each) {
            return request.showsNeighbours() && each.isNear && each.isInFront == inFront;
        },
        [&](const NearbyObjects& level) { visit(level, nowIn(level, now)); });
}

} // namespace duskline
