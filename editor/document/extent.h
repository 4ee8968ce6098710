#pragma once

#include "editor/document/workspace.h"

// The room that objects take up.
namespace duskline::editor {

/// The outline of an occluder, a zone or a marker; empty for other objects, and for repeated ones.
struct Region {
    Rings outline;
    bool closed = true;
};
Region regionOf(const Object& object, double hour);

/// From (u, v) to the scene. A sprite whose image is missing has a stand-in size.
Affine shownFrameOf(const Workspace& workspace, const Sprite& sprite);

/// The box round its art or its outline, or else its position, before parallax. Nothing for what is
/// repeated, or has no place.
std::optional<Rect> extentOf(const Workspace& workspace, const Object& object);

/// The box in the view round all of these that have an extent and are not locked.
std::optional<Rect> extentOf(const Workspace& workspace, const std::vector<Id>& ids);

} // namespace duskline::editor
