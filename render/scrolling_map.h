#pragma once

#include "render/cell_mask.h"
#include "render/scene_texture.h"

namespace duskline {

/// Where a map lies that is kept from frame to frame. It moves in whole cells.
struct MapPlace {
    /// Round another map. Unless it is `exact`, it is fixed to the scene, so that any move of the
    /// camera finds its texels again.
    static MapPlace round(const View& map, bool exact);

    View drawn;
    /// Within half a texel of that, and on the other map's texels. Filtering instead would take
    /// light through walls.
    View shown;
};

/// A map that scrolls with the camera, and is drawn again only in its dirty rectangles.
class ScrollingMap {
public:
    explicit ScrollingMap(const gl::Api& gl, gl::Format format = gl::rgba8, bool withDepth = false)
        : maps_{SceneTexture(gl, format, withDepth), SceneTexture(gl, format, withDepth)} {}

    /// What comes into it is dirty. So is all the rest, unless it `keeps` that.
    void moveTo(const MapPlace& place, bool keeps);
    void soil(const Rect& texels);
    /// They do not overlap. Call it once after each move; the list lasts until the next.
    std::span<const Rect> takeDirtyRects();
    void begin(std::size_t textureCount = 1) { maps_[current_].begin(place_.shown, textureCount); }

    [[nodiscard]] const SceneTexture& texture() const { return maps_[current_]; }
    [[nodiscard]] const MapPlace& place() const { return place_; }

private:
    std::array<SceneTexture, 2> maps_; ///< One scrolls into the other.
    std::size_t current_ = 0;
    MapPlace place_;
    bool isAllDirty_ = true;
    CellMask cells_;
    std::vector<Rect> dirty_;
};

} // namespace duskline
