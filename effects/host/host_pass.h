#pragma once

#include "effects/host/target_copy.h"
#include "render/pass.h"

namespace duskline {

/// Lights a host's own drawing, or draws the light alone for the host's own shaders.
class HostLightPass final : public Pass {
public:
    explicit HostLightPass(Device& device) : device_(device), copy_(device) {}

    void draw(PassContext& context) override;

private:
    Device& device_;
    TargetCopy copy_;
};

/// Binds what the art is drawn into: the host's target, or a scene colour target that later passes
/// can read.
class SceneColorPass final : public Pass {
public:
    explicit SceneColorPass(Device& device)
        : device_(device), copy_(device), color_(device.gl), floatColor_(device.gl, gl::rgba16f) {}

    void draw(PassContext& context) override;

private:
    Device& device_;
    TargetCopy copy_;
    SceneTexture color_;
    SceneTexture floatColor_; ///< In its place, to keep the range of what a host has drawn.
};

} // namespace duskline
