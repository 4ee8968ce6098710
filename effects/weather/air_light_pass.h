#pragma once

#include "effects/sky/zone_painter.h"
#include "render/blur.h"

namespace duskline {

/// Draws a coarse, blurred map of the light on white, which is what fog, drops and smoke are lit
/// by. Its alpha is how thick the fog lies.
class AirLightPass final : public Pass {
public:
    explicit AirLightPass(Device& device)
        : device_(device), painter_(device), blur_(device, gl::rgba8), roofs_(device.gl),
          map_(device.gl) {}

    void draw(PassContext& context) override;

private:
    /// A map whose alpha says how far a place is under a roof or under the ground, or null.
    const SceneTexture* shelterOf(const PassContext& context, const View& view);

    Device& device_;
    ZonePainter painter_;
    Blur blur_;
    std::vector<ZoneState> roofed_;
    SceneTexture roofs_;
    SceneTexture map_;
};

} // namespace duskline
