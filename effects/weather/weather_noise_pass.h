#pragma once

#include "render/pass.h"

namespace duskline {

/// Draws a coarse map of the clouds' shadows, in red, and of the fog's wisps, in green.
class WeatherNoisePass final : public Pass {
public:
    explicit WeatherNoisePass(Device& device) : device_(device), map_(device.gl) {}

    void draw(PassContext& context) override;

private:
    Device& device_;
    SceneTexture map_;
};

/// The scale and the offset from a pixel of a view to its place in a field.
gl::Vec4 toNoise(const NoiseField& field, const View& view);
/// A grid for what is as soft as air, whose texels are about so large at a scale of 1.
View airViewOf(const Frame& frame, double texel);

} // namespace duskline
