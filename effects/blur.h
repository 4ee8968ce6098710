#pragma once

#include "effects/device.h"
#include "effects/scene_map.h"

namespace duskline {

/// A Gaussian blur, for a standard deviation of a few texels.
class Blur {
public:
    Blur(Device& device, gl::Format format) : device_(device), halfway_(device.gl, format) {}

    /// `deviation` is in scene units.
    void apply(SceneMap& map, double deviation);

private:
    Device& device_;
    SceneMap halfway_;
};

} // namespace duskline
