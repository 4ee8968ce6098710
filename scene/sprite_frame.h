#pragma once

#include "scene/model.h"

namespace duskline {

/// Maps (u, v) on a sprite's image, from 0 to 1, to the scene. Drawing, picking and handles share
/// this, so they cannot disagree.
Affine frameOf(const Sprite& sprite, Vec2 imageSize, double hour);

/// Top left, top right, bottom right and bottom left of the image.
std::array<Vec2, 4> cornersOf(const Affine& frame);

/// What (u, v) steps are multiplied by before a vortex measures and turns them.
Vec2 vortexAspect(const Vortex& vortex, const Affine& frame);

} // namespace duskline
