#pragma once

#include "image/picture.h"
#include "scene/model/common.h"

namespace duskline {

/// A game's own sprite.
struct CharacterState {
    Surface surface;
    Affine frame; ///< From (u, v) to the scene.
    Vec2 foot;
    double footRise = 0; ///< As a Stance has it.
    Color tint;
    Filter filter = Filter::Nearest;
    Id id = 0; ///< Its place in the game's list.

    [[nodiscard]] Rect box() const { return frame.boundsOf({{}, {1, 1}}); }
    /// It is hidden by what stands on ground that is further down the picture than this. The slack
    /// covers the rounding of its own relief.
    [[nodiscard]] double depth() const {
        return foot.y + 1.5 * std::max(length(frame.yAxis) / surface.image->size().y, 1.0);
    }
};

} // namespace duskline
