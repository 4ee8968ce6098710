#pragma once

#include "effects/sky/zone_painter.h"
#include "effects/sprites/sprite_pass.h"

namespace duskline {

/// Tints a stretch of water, and adds it to the water mask. That keeps the picture as it is there
/// now, so whatever is drawn on top later shows as a difference, and needs no pass of its own.
class WaterMaskPass final : public Pass {
public:
    explicit WaterMaskPass(Device& device)
        : device_(device), painter_(device), sprites_(device), shape_(device.gl), mask_(device.gl) {
    }

    void draw(PassContext& context) override;
    [[nodiscard]] bool needsSceneColor(const Frame& frame) const override {
        return frame.draws<WaterState>();
    }

private:
    void drawShape(const WaterState& water, const PassContext& context);
    /// Runs shaders/water_mask.frag on the part of the bound target where the water is.
    void fill(const WaterState& water, const PassContext& context, bool isTint);

    Device& device_;
    ZonePainter painter_;
    SpritePass sprites_;
    SceneTexture shape_;
    SceneTexture mask_;
};

} // namespace duskline
