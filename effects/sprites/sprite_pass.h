#pragma once

#include "effects/sprites/effect_stack.h"
#include "effects/sprites/lighting.h"
#include "gl/state.h"

namespace duskline {

/// Draws sprites, lit, into the bound framebuffer. Neighbours in the list that share their images
/// go in one draw call.
class SpritePass {
public:
    /// The background colour and the night's veil, behind everything.
    struct Backdrop {
        Color color;
        std::size_t look = 0;
    };

    struct Job {
        View view;
        bool topRowFirst = false; ///< True for a SceneMap, false for a host's framebuffer.
        double hour = 0;
        double time = 0;
        std::optional<Backdrop> backdrop;
        std::span<const SpriteState> sprites; ///< Back to front.
        std::span<const EffectState> effects;
        std::span<const Lighting> looks;
    };

    explicit SpritePass(Device& device);

    void draw(const Job& job);
    [[nodiscard]] EffectStack& effectStack() { return effects_; }

private:
    using Vertex = std::array<gl::Vec4, 4>;
    struct Batch {
        const SpriteState* first = nullptr;
        gl::Sampling sampling = gl::Sampling::Nearest;
        gl::Blend blend = gl::Blend::Over;
        bool glows = false;
        std::size_t firstVertex = 0;
        std::size_t vertexCount = 0;
    };

    void addSprite(const SpriteState& sprite, const View& view);
    void drawBatch(const Batch& batch, const Job& job);

    Device& device_;
    gl::VertexStream stream_;
    EffectStack effects_;
    std::vector<Vertex> vertices_;
    std::vector<Batch> batches_;
};

} // namespace duskline
