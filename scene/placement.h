#pragma once

#include "scene/model.h"

namespace duskline {

/// Maps (u, v) on a sprite's image, from 0 to 1, to the scene. Drawing, picking and handles share
/// this, so they cannot disagree.
Affine frameOf(const Sprite& sprite, Vec2 imageSize, double hour);

/// The same for a sprite while it shows one tile of its animation. Their pivots stay in one place.
Affine frameOf(const Sprite& sprite, const Sheet& sheet, TileId animation, TileId shown,
               double hour);

/// Gives a sprite another frame. If its origin was at the old one's pivot, it moves to the new
/// one's.
void showFrame(Sprite& sprite, const Sheets& sheets, const std::string& sheet,
               const std::string& frame);

/// Top left, top right, bottom right and bottom left of the image.
std::array<Vec2, 4> cornersOf(const Affine& frame);

/// What (u, v) steps are multiplied by before a vortex measures and turns them.
Vec2 vortexAspect(const Vortex& vortex, const Affine& frame);

/// The part of its image that a sprite shows, in (u, v). It reaches far out where that repeats.
Rect shownPartOf(const Sprite& sprite, double hour);

/// From the anchors of its grid to the scene.
Affine frameOf(const Tiles& tiles, double hour);

/// From an occluder's, a zone's or a marker's own points to the scene.
Affine frameOf(const Occluder& occluder, double hour);
Affine frameOf(const Zone& zone, double hour);
Affine frameOf(const Marker& marker, double hour);

/// Outlines in the scene, and then moved `by`, written as refill() does.
void trace(const Occluder& occluder, double hour, const Affine& by, Rings& outline);
void trace(const Zone& zone, double hour, const Affine& by, Rings& outline);
void trace(const Marker& marker, double hour, const Affine& by, Rings& outline);
void trace(const Sprite& sprite, Vec2 imageSize, double hour, const Affine& by, Rings& outline);

template <class Shape, class... Arguments>
Rings outlineOf(const Shape& shape, Arguments... arguments) {
    Rings outline;
    trace(shape, arguments..., Affine(), outline);
    return outline;
}

/// The box round the outline of an occluder, a zone or a marker, without tracing it. Nothing for
/// other objects, or for one that is repeated or has no outline.
std::optional<Rect> outlineBoundsOf(const Object& object, double hour);
/// The box round a marker, before it is turned and placed.
Rect localBoundsOf(const Marker& marker, double hour);

/// How far parallax moves a layer, with the camera at `viewCentre`.
Vec2 parallaxShift(const Scene& scene, const Layer& layer, Vec2 viewCentre, double hour);

/// Where an object comes in its layer's drawing: later is greater. Drawing and picking share this.
using DrawKey = std::pair<double, std::size_t>;
/// `listed` is its place in the layer's list. A sprite also gives its frameOf().
DrawKey drawKeyOf(DrawOrder order, std::size_t listed, const Placed& placed, double hour,
                  const std::optional<Affine>& frame = {});

} // namespace duskline
