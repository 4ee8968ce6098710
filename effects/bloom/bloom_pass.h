#pragma once

#include "render/blur.h"
#include "render/gl/state.h"

#include "render/pass.h"
#include <deque>

namespace duskline {

/// Finishes a frame that was drawn off screen: adds its bloom and its colour table, if any, and
/// hands it to the host.
class BloomPass final : public Pass {
public:
    explicit BloomPass(Device& device) : device_(device), blur_(device, gl::rgba8) {}

    void draw(PassContext& context) override;
    [[nodiscard]] bool needsSceneColor(const Frame& frame) const override {
        return frame.bloom.strength > 0;
    }

private:
    const SceneTexture& glowOf(const SceneTexture& sceneColor, const BloomState& bloom);

    Device& device_;
    Blur blur_;
    std::deque<SceneTexture> levels_; ///< Each half as fine as the one before.
};

} // namespace duskline
