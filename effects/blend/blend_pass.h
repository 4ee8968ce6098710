#pragma once

#include "effects/device.h"
#include "scene/model.h"

namespace duskline {

/// Whether the GPU's own blending falls short of a mode, so that it needs a BlendPass.
constexpr bool readsBackdrop(BlendMode mode) {
    return mode != BlendMode::Normal && mode != BlendMode::Add && mode != BlendMode::Screen;
}

/// Blends a layer with what has been drawn on the stage so far.
class BlendPass {
public:
    explicit BlendPass(Device& device) : device_(device), layer_(device.gl), behind_(device.gl) {}

    /// Binds an empty target, as large as the stage, for the layer's sprites.
    void begin(const SceneMap& stage);
    /// Leaves the stage bound.
    void finish(BlendMode mode, SceneMap& stage);

private:
    Device& device_;
    SceneMap layer_;
    SceneMap behind_;
};

} // namespace duskline
