#pragma once

#include "base/polygon.h"
#include "effects/device.h"
#include "effects/scene_map.h"

namespace duskline {

/// A zone at one moment, in scene units.
struct ZoneState {
    const Rings* area = nullptr;
    Color ambient;
    double feather = 0;
};

/// Draws a map of the zones' ambients, premultiplied by how far they replace the sky.
class ZonePass {
public:
    explicit ZonePass(Device& device);

    const SceneMap& draw(std::span<const ZoneState> zones, const View& map);

private:
    static constexpr int vectorsPerTile = 4;

    struct Paint {
        gl::Vec4 ambient;
        double feather = 0;
    };

    /// The sides to choose from are those from `firstSide` on in nearSides_.
    void addTiles(const Rect& tile, bool anchorInside, std::size_t firstSide, const Paint& paint);

    Device& device_;
    SceneMap map_;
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
