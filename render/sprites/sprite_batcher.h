#pragma once

#include "frame/state/sprite_state.h"
#include "render/gl/state.h"
#include "render/sprites/large_pictures.h"
#include "render/sprites/occlusion_culler.h"
#include "render/sprites/sprite_atlas.h"

namespace duskline {

/// The most image pixels that one screen pixel spans.
double texelsPerPixel(const SpriteState& sprite, const View& view);

/// Turns sprites into vertices and draw calls. Neighbours in the list go in one call if their
/// images are small, or the same.
class SpriteBatcher {
public:
    struct Batch {
        SpriteState first;
        gl::Sampling sampling = gl::Sampling::Nearest;
        gl::Blend blend = gl::Blend::Over;
        bool inAtlas = false;
        bool isDark = false; ///< No lamp reaches it, so it need not read the light map.
        std::size_t firstVertex = 0;
        std::size_t vertexCount = 0;
        bool glows = false;
        bool isTinted = false;
        bool mixesSampling = false; ///< Whether its vertices say how each sprite is read.

        [[nodiscard]] bool canTake(const Batch& next) const;
    };

    /// The background colour, behind everything.
    struct Background {
        Color color;
        std::size_t group = 0;
    };

    explicit SpriteBatcher(const gl::Api& gl);

    /// `sprites` are back to front. `litCells` has, for each lighting group, those of the view that
    /// its lamps may reach. True if the sprites leave every pixel opaque.
    bool build(std::span<const SpriteState> sprites, const std::optional<Background>& background,
               const View& view, std::span<const CellMask> litCells);
    [[nodiscard]] std::span<const Batch> batches() const { return batches_; }
    [[nodiscard]] const SpriteAtlas& atlas() const { return atlas_; }
    /// With the program in use, whose vertex shader is sprite.vert.
    void draw(const Batch& batch, bool intoFloats) const;

private:
    using Vertex = std::array<gl::Vec4, 5>;

    /// Where a sprite is read from the atlas: between two levels, if it is shrunk.
    struct AtlasPlace {
        Rect fine;
        Rect coarse;
        double blend = 0;
    };

    /// A sprite, and where the rectangles of pixels that show of it lie among the parts.
    struct Shown {
        const SpriteState* sprite = nullptr;
        std::size_t firstPart = 0;
        std::size_t partCount = 0;
        bool isDark = false;
    };

    /// From front to back.
    void cull(const SpriteState& sprite, const View& view, const CellMask& litCells);
    /// In pieces, if it is too large for the GPU. With no `parts`, all of it is drawn.
    void addSprite(const SpriteState& sprite, std::span<const Rect> parts, bool isDark,
                   const View& view);
    void addQuad(const SpriteState& sprite, std::span<const Rect> parts, bool isDark,
                 const View& view);
    std::optional<AtlasPlace> atlasPlaceOf(const SpriteState& sprite, gl::Sampling sampling,
                                           const View& view);

    const gl::Api& gl_;
    gl::VertexStream stream_;
    OcclusionCuller culler_;
    std::vector<Shown> shown_;
    std::vector<Rect> parts_;
    SpriteAtlas atlas_;
    LargePictures largePictures_;
    std::vector<Vertex> vertices_;
    std::vector<Batch> batches_;
};

} // namespace duskline
