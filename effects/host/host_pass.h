#pragma once

#include "effects/sprites/lighting.h"
#include "effects/vortex/vortex.h"

#include <duskline/twist.h>

namespace duskline {

/// What is done with a host's own drawing, and for its own shaders.
class HostPass {
public:
    explicit HostPass(Device& device) : device_(device) {}

    /// Lights what the destination holds, which shows `view`.
    void lightInPlace(const Lighting& lighting, const View& view,
                      const gl::Destination& destination);
    /// Fills the stage with what the destination holds, and leaves it bound. Its edge fills the
    /// margin.
    void copyToStage(const gl::Destination& destination, const View& view, SceneMap& stage);
    /// Fills the destination with what art is multiplied by or, for a `veil`, what is then added.
    void drawFactor(const Lighting& lighting, bool veil, const View& view,
                    const gl::Destination& destination);
    void drawVortex(const HostTexture& texture, const Twist& twist,
                    const gl::Destination& destination);

private:
    /// Leaves another framebuffer bound.
    void takeCopy(const gl::Destination& destination);
    gl::Program& use(const Lighting& lighting, std::string_view mode);
    void bindCopy(gl::Program& program, const gl::Destination& destination);

    Device& device_;
    std::optional<gl::RenderTarget> copy_;
    gl::Format copyFormat_ = gl::rgba8;
};

} // namespace duskline
