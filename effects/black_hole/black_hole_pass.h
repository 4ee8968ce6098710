#pragma once

#include "effects/device.h"
#include "effects/scene_map.h"
#include "effects/vortex/vortex.h"

namespace duskline {

/// A black hole at one moment, in scene units.
struct BlackHoleState {
    Vec2 centre;
    double radius = 0;
    double core = 0;
    double pull = 0;
    Color rim;
    TwistData twist{};

    [[nodiscard]] Rect bounds() const { return Rect{centre, centre}.grown(radius); }
};

/// Nothing while it is off.
std::optional<BlackHoleState> evaluate(const BlackHole& hole, const Instant& now, Vec2 shift);

/// Bends what has been drawn on the stage so far.
class BlackHolePass {
public:
    explicit BlackHolePass(Device& device) : device_(device), behind_(device.gl) {}

    /// Leaves the stage bound.
    void draw(const BlackHoleState& hole, SceneMap& stage, bool pixelArt);

private:
    Device& device_;
    SceneMap behind_;
};

} // namespace duskline
