#pragma once

#include "effects/sprites/cover.h"
#include "effects/sprites/effect_stack.h"
#include "effects/sprites/large_pictures.h"
#include "effects/sprites/lighting.h"
#include "effects/sprites/sprite_atlas.h"
#include "gl/state.h"

namespace duskline {

/// Draws sprites, lit, into the bound framebuffer. Neighbours in the list go in one draw call
/// if their images are small, or the same.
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

    /// True if it has left every pixel opaque.
    bool draw(const Job& job);
    [[nodiscard]] EffectStack& effectStack() { return effects_; }

private:
    using Vertex = std::array<gl::Vec4, 5>;

    /// Where a sprite is read from the atlas: between two levels, if it is shrunk.
    struct AtlasPlace {
        Rect fine;
        Rect coarse;
        double blend = 0;
    };

    struct Batch {
        SpriteState first;
        gl::Sampling sampling = gl::Sampling::Nearest;
        gl::Blend blend = gl::Blend::Over;
        bool inAtlas = false;
        std::size_t firstVertex = 0;
        std::size_t vertexCount = 0;
        bool glows = false;
        bool isTinted = false;
        bool mixesSampling = false; ///< Whether its vertices say how each sprite is read.

        [[nodiscard]] bool canTake(const Batch& next) const;
    };

    /// In pieces, if it is too large for the GPU.
    void addSprite(const SpriteState& sprite, const View& view);
    void addQuad(const SpriteState& sprite, const View& view);
    std::optional<AtlasPlace> atlasPlaceOf(const SpriteState& sprite, gl::Sampling sampling,
                                           const View& view);
    void drawBatch(const Batch& batch, const Job& job);

    Device& device_;
    gl::VertexStream stream_;
    EffectStack effects_;
    Cover cover_;
    std::vector<const SpriteState*> shown_; ///< Front to back.
    SpriteAtlas atlas_;
    LargePictures largePictures_;
    std::vector<Vertex> vertices_;
    std::vector<Batch> batches_;
};

} // namespace duskline
