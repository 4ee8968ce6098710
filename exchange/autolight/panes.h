#pragma once

#include "frame/instancing/instance_anchors.h"
#include "frame/things/pane.h"
#include "frame/tiles/tile_painter.h"

namespace duskline {

/// A window or a flame on a tile or a sprite, and so on all its copies.
struct Pane {
    Selector copies;
    Rings area{};  ///< As a light's glowing pixels.
    Vec2 centre{}; ///< As a repeated light's position.
    Vec2 size{};
    Color color{}; ///< The mean of its pixels.
    bool isFlame = false;
    double across = 0; ///< The x of the normal of the wall that it is in.
};

/// A tile as it is painted in its layer, with its neighbours, since a window may span two.
class PaintedTile {
public:
    /// `painter` is that of the tiles' grid.
    PaintedTile(const SceneView& sceneView, const Tiles& tiles, const PlacedTile& tile,
                TilePainter& painter);

    /// In the grid's pixels.
    [[nodiscard]] const Rect& box() const { return box_; }
    [[nodiscard]] const std::uint8_t* pixelAt(int x, int y) const;
    /// Of the tile itself.
    [[nodiscard]] bool isSolidAt(Vec2 point) const;
    [[nodiscard]] Silhouette pixelsLike(int x, int y) const;
    /// Its largest flame, in all the frames of its animation. Empty if it has none.
    [[nodiscard]] Silhouette flame() const;
    /// The pixels must not be empty.
    [[nodiscard]] Pane paneOf(const Silhouette& pixels) const;

private:
    const SceneView& sceneView_;
    const Tiles& tiles_;
    PlacedTile tile_;
    const Stamp& stamp_;
    InstanceAnchor anchor_;
    Affine frame_; ///< From its (u, v).
    Rect box_;
    Rect painted_;
    HeldSurface surface_;
};

/// What picks a sprite and all that show the same picture.
Selector copiesOf(const Sprite& sprite, const Sheets& sheets);

/// The same for a sprite, in its own pixels.
class PaintedSprite {
public:
    PaintedSprite(const SceneView& sceneView, const Sprite& sprite);

    [[nodiscard]] Silhouette pixelsLike(Vec2 point) const;
    [[nodiscard]] Silhouette flame() const;
    [[nodiscard]] Pane paneOf(const Silhouette& pixels) const;

private:
    [[nodiscard]] Silhouette inAllFrames(const Silhouette& flame) const;

    const SceneView& sceneView_;
    const Sprite& sprite_;
    Vec2 size_;
    ArtPixels art_;
};

/// The name of the built-in preset that suits a pane, for want of a better clue.
std::string_view presetSuiting(const Pane& pane);
/// A light on each copy that follows a preset, and makes the pane glow.
Light lightOn(const Pane& pane, const std::string& presetName, const Light& preset,
              Perspective perspective);

} // namespace duskline
