#pragma once

#include "render/pass.h"

namespace duskline {

/// Fills zones, or any other areas, with their soft edges.
class ZonePainter {
public:
    struct Tiling {
        std::vector<gl::Vec4> vectors;
        std::vector<gl::Vec4> sides;

        bool operator==(const Tiling&) const = default;
    };

    explicit ZonePainter(Device& device);

    const Tiling& tile(std::span<const ZoneState> zones, const View& map);
    /// What has been tiled, over what the bound target holds.
    void draw(const PassContext& context, const View& map, bool hasSun = false);

private:
    static constexpr int vectorsPerTile = 4;

    struct Paint {
        gl::Vec4 ambient;
        double feather = 0;
        Vec2 daylight; ///< In the patches, and all over it.
    };

    /// The sides to choose from are those from `firstSide` on in nearSides_.
    void addTiles(const Rect& tile, bool anchorInside, std::size_t firstSide, const Paint& paint);

    Device& device_;
    gl::VertexStream instances_;
    gl::DataTexture sideData_;
    Tiling tiling_;
    std::vector<std::pair<Vec2, Vec2>> nearSides_; ///< A stack of lists, in texels.
};

} // namespace duskline
