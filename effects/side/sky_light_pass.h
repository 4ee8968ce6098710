#pragma once

#include "render/pass.h"
#include "render/probe_upsampler.h"

namespace duskline {

/// Begins a side view's zone map with the dark of its caves and its rock.
class SkyLightPass final : public Pass {
public:
    explicit SkyLightPass(Device& device)
        : device_(device), upsampler_(device), probes_(device.gl, gl::r8), map_(device.gl) {}

    void draw(PassContext& context) override;

private:
    Device& device_;
    ProbeUpsampler upsampler_;
    gl::Texture probes_;
    std::size_t serial_ = 0; ///< Of the sky light map in that texture.
    SceneTexture map_;
};

} // namespace duskline
