#pragma once

#include "engines/godot/extension/painter.h"

namespace duskline::godot {

struct ScriptPainter {
    static constexpr auto className = "DusklineNativePainter";

    /// Throws unless it has started.
    Painter& get();

    std::optional<Painter> painter;
    Camera camera;
    DrawOptions options;
};

void registerPainter();

} // namespace duskline::godot
