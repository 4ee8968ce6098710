#pragma once

#include "render/pass.h"

namespace duskline {

/// Adds the clouds' shadows to the sun's map. That one may be kept from an earlier frame, so the
/// sum is a map of its own.
class CloudShadowPass final : public Pass {
public:
    explicit CloudShadowPass(Device& device) : device_(device), map_(device.gl) {}

    void draw(PassContext& context) override;

private:
    Device& device_;
    SceneTexture map_;
};

} // namespace duskline
