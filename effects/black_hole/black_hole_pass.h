#pragma once

#include "render/pass.h"

namespace duskline {

/// Bends what has been drawn on the scene colour target so far.
class BlackHolePass final : public Pass {
public:
    explicit BlackHolePass(Device& device) : device_(device), behind_(device.gl) {}

    void draw(PassContext& context) override;
    [[nodiscard]] bool needsSceneColor(const Frame& frame) const override {
        return frame.draws<BlackHoleState>();
    }

private:
    Device& device_;
    SceneTexture behind_;
};

} // namespace duskline
