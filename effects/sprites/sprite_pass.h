#pragma once

#include "effects/sprites/effect_stack.h"
#include "render/pass.h"

namespace duskline {

/// Draws a range of sprites, lit and with their effects, into the bound framebuffer.
class SpritePass final : public Pass {
public:
    explicit SpritePass(Device& device) : device_(device), effects_(device) {}

    void draw(PassContext& context) override;
    /// Says whether they hide all of the target.
    bool draw(std::span<const SpriteState> sprites,
              const std::optional<SpriteBatcher::Background>& background,
              const PassContext& context);

private:
    void drawBatch(const SpriteBatcher::Batch& batch, const PassContext& context);

    Device& device_;
    EffectStack effects_;
    std::shared_ptr<const Picture> clouds_; ///< Made when it is first drawn.
};

} // namespace duskline
