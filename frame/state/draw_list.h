#pragma once

#include "frame/state/black_hole_state.h"
#include "frame/state/swirl_state.h"
#include "frame/state/water_state.h"
#include "scene/model.h"

namespace duskline {

/// Neighbours among the frame's sprites.
struct SpriteRange {
    std::size_t first = 0;
    std::size_t count = 0;
    bool hasBackground = false; ///< The scene's background and the night lie behind them.
};

/// What is drawn between these two is blended with what was drawn before, as one picture.
struct BeginBlendGroup {};
struct EndBlendGroup {
    BlendMode mode = BlendMode::Normal;
};

/// The frame's fog, particles, halos, beams and shafts, which lie over all that is lit.
struct LightInTheAir {};

/// One step of drawing the art. Each kind has a pass.
using DrawItem = std::variant<SpriteRange, BeginBlendGroup, EndBlendGroup, BlackHoleState,
                              SwirlState, WaterState, WaterSurface, LightInTheAir>;

/// Whether the GPU's own blending falls short of a mode.
constexpr bool needsBlendGroup(BlendMode mode) {
    return mode != BlendMode::Normal && mode != BlendMode::Add && mode != BlendMode::Screen;
}

} // namespace duskline
