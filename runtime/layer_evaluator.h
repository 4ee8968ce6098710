#pragma once

#include "runtime/frame.h"
#include "runtime/nearby_objects.h"

namespace duskline {

/// Adds what a frame draws of one layer after another: sprites, tiles and black holes, in order.
class LayerEvaluator {
public:
    /// The frame's stage must have been set.
    LayerEvaluator(const NearbyObjects& nearby, const Instant& now, const FrameRequest& request,
                   Frame& frame)
        : nearby_(nearby), staging_(nearby.staging), now_(now), request_(request),
          lit_(!request.options.unlit), frame_(frame), area_(frame.stage.bounds()) {}

    /// `look` is which of the frame's looks the layer has.
    void add(std::size_t index, std::size_t look);

private:
    /// All but the surface and the frame.
    template <class Drawn>
    [[nodiscard]] SpriteState finishOf(const Drawn& drawn) const;
    void addSprite(const Sprite& sprite);
    void addTiles(const Tiles& tiles);
    void addEffects(const Sprite& sprite, const Affine& placed);
    template <class State>
    void rank(const State& state, const Placed& placed, double bottom);

    const NearbyObjects& nearby_;
    const Staging& staging_;
    const Instant& now_;
    const FrameRequest& request_;
    const bool lit_;
    Frame& frame_;
    const Rect area_;
    const Layer* layer_ = nullptr;
    Vec2 shift_;
    Color tint_; ///< The layer's, with its opacity.
};

} // namespace duskline
