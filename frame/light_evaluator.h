#pragma once

#include "frame/frame.h"
#include "frame/nearby_objects.h"

namespace duskline {

/// Adds a frame's lights, with their halos, their particles and the pixels that glow with them.
class LightEvaluator {
public:
    /// The frame's padded view and its zones must have been set.
    LightEvaluator(const NearbyObjects& nearby, const Instant& now, const FrameRequest& request,
                   Frame& frame)
        : nearby_(nearby), sceneView_(nearby.sceneView), now_(now), request_(request),
          frame_(frame), area_(frame.paddedView.bounds()) {}

    /// Returns the channels that they shine on.
    unsigned addAll();
    /// Once the lights are in their final places.
    void addHalosAndBeams();

private:
    /// How far from where it is drawn any part of it can show.
    [[nodiscard]] double reachOf(const Light& light, const LightVariation& variation) const;
    [[nodiscard]] bool isMuted(Id id) const { return request_.mutes(nearby_.ownerOf(id)); }
    /// `anchor` is null unless it is repeated.
    void add(const Light& light, const LightVariation& variation, const InstanceAnchor* anchor,
             std::size_t layer);
    [[nodiscard]] bool showsParticles() const;
    void addParticlesOf(const Light& light, const LightVariation& variation);
    /// The light and the sparks of a black hole, or of a sprite's vortices.
    void addSwirlsOf(const Object& object, Vec2 shift, std::size_t layer);
    void addSwirl(const std::optional<SwirlState>& swirl, Id owner, std::size_t layer);
    void addOutline(const Light& light, const LightVariation& variation, LightState& state);
    void addGlow(const Light& light, const LightState& state, const LightVariation& variation,
                 const InstanceAnchor* anchor, std::size_t layer);

    const NearbyObjects& nearby_;
    const SceneView& sceneView_;
    const Instant& now_;
    const FrameRequest& request_;
    Frame& frame_;
    const Rect area_;
    unsigned channels_ = 0;
    bool isDynamic_ = false; ///< Whether a game has changed the object that is being added.
};

} // namespace duskline
