#pragma once

#include "effects/night_light/grid_technique.h"
#include "effects/night_light/texture_technique.h"

#include <duskline/quality.h>

namespace duskline {

/// Draws lights into a light map, whose texels shaders/light_map.glsl describes.
class LightPass {
public:
    explicit LightPass(Device& device) : device_(device), grid_(device), texture_(device) {}

    void draw(const View& map, std::span<const LightState> lights, Combine combine,
              Technique technique, gl::RenderTarget& lightMap);

private:
    Device& device_;
    LightBatch batch_;
    GridTechnique grid_;
    TextureTechnique texture_;
};

} // namespace duskline
