#pragma once

#include "base/view.h"
#include "effects/device.h"
#include "effects/sprites/effect_stack.h"
#include "effects/sprites/sprite_state.h"
#include "effects/sprites/texture_cache.h"

namespace duskline {

/// What falls on the sprites.
struct Lighting {
    Color ambient;
    Color night{0, 0, 0, 0};
    const gl::Texture* lightMap = nullptr;
    View map;

    [[nodiscard]] bool changesArt() const {
        return lightMap != nullptr || night.a > 0 || ambient != Color();
    }
};

/// Draws the backdrop and then the sprites, lit, into the bound framebuffer. Neighbours in the
/// list that share an image go in one draw call.
class SpritePass {
public:
    struct Job {
        View view;
        double hour = 0;
        double time = 0;
        Color background;
        std::span<const SpriteState> sprites; ///< Back to front.
        Lighting lighting;
    };

    explicit SpritePass(Device& device);

    void draw(const Job& job);

private:
    struct Vertex {
        gl::Vec4 corner;
        gl::Vec4 tint;
    };
    struct Batch {
        const SpriteState* first = nullptr; ///< Null for the backdrop.
        gl::Sampling sampling = gl::Sampling::Nearest;
        bool blends = true;
        std::size_t firstVertex = 0;
        std::size_t vertexCount = 0;
    };

    void addSprite(const SpriteState& sprite, const View& view, bool blends);
    void addQuad(const Affine& toPixels, Color tint);
    void drawBatch(const Batch& batch, const Job& job);

    Device& device_;
    TextureCache textures_;
    gl::VertexStream stream_;
    EffectStack effects_;
    std::vector<Vertex> vertices_;
    std::vector<Batch> batches_;
};

} // namespace duskline
