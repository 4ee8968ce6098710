#pragma once

#include "render/pass.h"

namespace duskline {

/// Blends a layer with what has been drawn on the scene colour target so far.
class BlendPass final : public Pass {
public:
    explicit BlendPass(Device& device) : device_(device), layer_(device.gl), behind_(device.gl) {}

    void draw(PassContext& context) override;
    [[nodiscard]] bool needsSceneColor(const Frame& frame) const override {
        return frame.draws<EndBlendGroup>();
    }

private:
    void finish(BlendMode mode, SceneTexture& sceneColor);

    Device& device_;
    SceneTexture layer_;
    SceneTexture behind_;
};

} // namespace duskline
