#pragma once

#include "render/pass.h"

namespace duskline {

/// Draws a map of the zones' ambients, premultiplied by how far they replace the sky.
class ZonePass final : public Pass {
public:
    explicit ZonePass(Device& device);

    void draw(PassContext& context) override;

private:
    static constexpr int vectorsPerTile = 4;

    struct Paint {
        gl::Vec4 ambient;
        double feather = 0;
        Vec2 daylight; ///< In the patches, and all over it.
    };

    void tile(std::span<const ZoneState> zones, const View& map);
    /// Over what the bound target holds.
    void drawTiles(const PassContext& context, const View& map, bool hasSun);
    /// The sides to choose from are those from `firstSide` on in nearSides_.
    void addTiles(const Rect& tile, bool anchorInside, std::size_t firstSide, const Paint& paint);

    Device& device_;
    SceneTexture map_;
    gl::VertexStream instances_;
    gl::DataTexture sideData_;
    std::vector<gl::Vec4> vectors_;
    std::vector<gl::Vec4> sides_;
    // What the map holds.
    std::vector<gl::Vec4> drawnVectors_;
    std::vector<gl::Vec4> drawnSides_;
    std::vector<std::pair<Vec2, Vec2>> nearSides_; ///< A stack of lists, in texels.
};

} // namespace duskline
