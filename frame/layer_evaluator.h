#pragma once

#include "frame/frame.h"
#include "frame/nearby_objects.h"
#include "frame/water_evaluator.h"

namespace duskline {

/// Adds what a frame draws of one layer after another: sprites, tiles, water and black holes, in
/// order.
class LayerEvaluator {
public:
    /// The frame's padded view must have been set.
    LayerEvaluator(const NearbyObjects& nearby, const Instant& now, const FrameRequest& request,
                   Frame& frame)
        : nearby_(nearby), sceneView_(nearby.sceneView), now_(now), request_(request),
          lit_(!request.options.unlit), frame_(frame), area_(frame.paddedView.bounds()) {}

    /// `group` is which of the frame's lighting groups the layer has.
    void add(std::size_t index, std::size_t group);
    /// In front of all so far. A layer that sorts them among its sprites has added them itself.
    void addCharacters(std::size_t group);
    [[nodiscard]] bool sortsCharactersIn(std::size_t layer) const;

private:
    void enlistCharacters();
    /// All but the surface and the frame.
    template <class Drawn>
    [[nodiscard]] SpriteState finishOf(const Drawn& drawn) const;
    void addObject(const Object& object, std::size_t group);
    void addBlackHole(const BlackHole& hole);
    void addArmsOf(const Sprite& sprite, const Affine& inLayer);
    void addSprite(const Sprite& sprite);
    void addTiles(const Tiles& tiles);
    void addEffects(const Sprite& sprite, const Affine& placed);
    template <class State>
    void enlist(const State& state, const Placed& placed, const std::optional<Affine>& frame = {});
    /// Those that are drawn on an object, or with the scene's id on none.
    void addGlowsOn(Id object);
    void appendToDrawList(std::size_t group, BlendMode blend);

    const NearbyObjects& nearby_;
    const SceneView& sceneView_;
    const Instant& now_;
    const FrameRequest& request_;
    const bool lit_;
    Frame& frame_;
    const Rect area_;
    WaterEvaluator waters_{sceneView_, frame_};
    const Layer* layer_ = nullptr;
    std::size_t layerIndex_ = 0;
    Vec2 shift_;
    Color tint_; ///< The layer's, with its opacity.
};

} // namespace duskline
