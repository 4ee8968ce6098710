#pragma once

#include "frame/frame.h"
#include "frame/nearby_objects.h"

namespace duskline {

/// Fills a frame's DepthState, for a scene whose perspective has depth.
class StandingEvaluator {
public:
    /// The frame's padded view must have been set.
    StandingEvaluator(const NearbyObjects& nearby, const Instant& now, const FrameRequest& request,
                      Frame& frame)
        : nearby_(nearby), sceneView_(nearby.sceneView), now_(now), request_(request),
          frame_(frame), depth_(frame.depth), area_(frame.paddedView.bounds()) {}

    /// What stands in view.
    void findReliefs();
    /// What can shade that, from the sun or from the frame's lights.
    void findCasters();
    /// Once every level's casters are known: moves the lights out of any that they are in.
    void freeLights();
    /// Once the occluders are known too: drops the lights that miss the view, and numbers those
    /// that have something in their way.
    void findShadowedLamps();

private:
    /// Calls visit(sprite, standing, frame in its layer) for each sprite of a layer that stands,
    /// and whose box passes a test.
    template <class Test, class Visitor>
    void forEachStandingSprite(std::size_t layer, const Rect& area, Test matters, Visitor visit);
    /// The same for the request's characters, with visit(character, standing).
    template <class Test, class Visitor>
    void forEachCharacter(Test matters, Visitor visit);
    void addCharacterReliefs();

    const NearbyObjects& nearby_;
    const SceneView& sceneView_;
    const Instant& now_;
    const FrameRequest& request_;
    Frame& frame_;
    DepthState& depth_;
    const Rect area_;
};

} // namespace duskline
