#pragma once

#include "frame/frame.h"
#include "frame/nearby_objects.h"

namespace duskline {

/// Finds where the water of one layer lies, while that layer's art is being listed.
class WaterEvaluator {
public:
    WaterEvaluator(const SceneView& sceneView, Frame& frame)
        : sceneView_(sceneView), frame_(frame) {}

    /// Nothing if it has no area in view.
    [[nodiscard]] std::optional<WaterState> areaOf(const Water& water, Vec2 shift,
                                                   std::size_t group) const;
    /// Notes that an object has been listed, as the layer's entries from `first` on.
    void note(const Object& object, std::size_t first);
    /// Lists each water that is painted on what has been noted, just in front of that art.
    void finishLayer(const Layer& layer, std::size_t level, std::size_t group, double time);

private:
    [[nodiscard]] WaterState lookOf(const Water& water, std::size_t group) const;
    void addShape(SpriteState shape, WaterState& state);
    void addShapeOf(const Tiles& tiles, const Water& water, Vec2 shift, double time,
                    WaterState& state);

    const SceneView& sceneView_;
    Frame& frame_;
    const Rect area_ = frame_.paddedView.bounds();
};

} // namespace duskline
