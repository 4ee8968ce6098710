#pragma once

#include "render/blur.h"
#include "render/pass.h"
#include "render/rect_batch.h"

namespace duskline {

/// The sun's and the moon's shadows where there is depth. Casters are projected along the light to
/// the ground, keeping the greatest height. A pixel projects the same way, and is shaded by
/// anything higher that is not itself. So shadows climb walls, and overlaps darken once.
class SunHeightPass final : public Pass {
public:
    explicit SunHeightPass(Device& device);

    void draw(PassContext& context) override;

private:
    /// The sun; the height that 1 stands for; the height map's zoom.
    using Settings = std::tuple<SunShadows, double, double>;

    /// A caster's hash, and the bounds of its shadow on the ground.
    struct Shadow {
        std::size_t hash = 0;
        Rect bounds;
    };

    void listShadows(const Frame& frame);
    /// Soils the shade where a shadow has come or gone.
    void soilChanges(const Frame& frame, double texel);
    /// A strip that scrolls in, or one character that walks, must not have all drawn again.
    void findAreasRound(std::span<const Rect> dirty, double margin);
    /// Only their triangles that can shade those areas.
    void projectCasters(const Frame& frame, const View& map);
    void drawHeights(const View& map);
    void blurHeights(const SunShadows& sun);
    void drawShade(const SceneTexture& relief, const SunShadows& sun, std::span<const Rect> dirty);

    Device& device_;
    SceneTexture heights_;
    SceneTexture near_;
    SceneTexture far_;
    ScrollingMap shade_;
    RectBatch rects_;
    Blur nearBlur_;
    Blur farBlur_;
    gl::VertexStream stream_;
    CasterMesh mesh_;
    std::vector<gl::Vec4> vertices_;
    std::size_t casterVertices_ = 0; ///< The rest are occluders' tops, where their flat art is.
    double tallest_ = 1;
    std::vector<Shadow> shadows_; ///< By hash.
    std::vector<Rect> areas_;     ///< Of the scene, where heights are needed.
    // What the shade was drawn from.
    std::optional<Settings> drawn_;
    std::vector<Shadow> drawnShadows_;
    std::size_t reliefVersion_ = 0;
};

} // namespace duskline
