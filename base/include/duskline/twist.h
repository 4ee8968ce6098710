#pragma once

#include <duskline/values.h>

namespace duskline {

/// A vortex as docs/lighting.md gives it, with (u, v) over the target and v down.
struct Twist {
    double angle = 360; ///< In degrees. Add to it as time passes, to wind it up.
    double radius = 1;
    Vec2 centre{0.5, 0.5};
    bool round = false;
};

/// A GL_TEXTURE_2D of the host's, with premultiplied colours.
struct HostTexture {
    unsigned name = 0;
    bool topRowFirst = false; ///< True for an uploaded image, false for one that was drawn into.
    bool smooth = true;
};

} // namespace duskline
