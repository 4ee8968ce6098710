#pragma once

#include "image/picture.h"
#include "scene/model.h"

namespace duskline {

/// A sprite at one moment.
struct SpriteState {
    const Sprite* sprite = nullptr;
    const Picture* picture = nullptr;
    Affine frame; ///< From (u, v) to the scene.
    Color tint;   ///< With the opacity in its alpha.
};

} // namespace duskline
