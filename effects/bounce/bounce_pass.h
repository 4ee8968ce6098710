#pragma once

#include "render/pass.h"
#include "render/probe_upsampler.h"

namespace duskline {

/// Enlarges the bounced light that BounceProbePass has gathered, to a map of the frame.
class BouncePass final : public Pass {
public:
    explicit BouncePass(Device& device) : upsampler_(device), map_(device.gl) {}

    void draw(PassContext& context) override;

private:
    ProbeUpsampler upsampler_;
    SceneTexture map_;
};

} // namespace duskline
