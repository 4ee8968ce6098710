#pragma once

#include "render/device.h"
#include "render/scene_texture.h"

namespace duskline {

/// A Gaussian blur, for a standard deviation of a few texels.
class Blur {
public:
    Blur(Device& device, gl::Format format) : device_(device), halfway_(device.gl, format) {}

    /// In scene units. If there are `areas`, the map is right only well within them.
    void apply(SceneTexture& map, double deviation, std::span<const Rect> areas = {});
    /// For a map that has been shrunk, and will be enlarged: those blur it by half a texel.
    void applyToShrunk(SceneTexture& map, double deviation, std::span<const Rect> areas = {}) {
        const double half = 0.5 / map.view.zoom;
        apply(map, std::sqrt(std::max(deviation * deviation - half * half, 0.0)), areas);
    }

private:
    Device& device_;
    SceneTexture halfway_;
};

} // namespace duskline
