#pragma once

#include "render/blur.h"
#include "render/pass.h"

namespace duskline {

/// The sun's and the moon's shadows where there is depth. Casters are projected along the light to
/// the ground, keeping the greatest height. A pixel projects the same way, and is shaded by
/// anything higher that is not itself. So shadows climb walls, and overlaps darken once.
class SunHeightPass final : public Pass {
public:
    explicit SunHeightPass(Device& device);

    void draw(PassContext& context) override;

private:
    using Drawn = std::tuple<SunShadows, View, std::size_t>;

    void projectCasters(const Frame& frame, const View& map);
    void drawHeights(const View& map);
    void drawShade(const SceneTexture& relief, const SunShadows& sun);

    Device& device_;
    SceneTexture heights_;
    SceneTexture near_;
    SceneTexture far_;
    SceneTexture shade_;
    Blur nearBlur_;
    Blur farBlur_;
    gl::VertexStream stream_;
    CasterMesh mesh_;
    std::vector<gl::Vec4> vertices_;
    std::size_t casterVertices_ = 0; ///< The rest are occluders' tops, where their flat art is.
    double tallest_ = 1;
    std::optional<Drawn> drawn_; ///< With `drawnVertices_`, what the maps hold.
    std::vector<gl::Vec4> drawnVertices_;
};

} // namespace duskline
