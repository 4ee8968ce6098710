#pragma once

#include "render/device.h"

namespace duskline {

/// A copy of what a host has drawn, for shaders/host_light.frag to read.
class TargetCopy {
public:
    explicit TargetCopy(Device& device) : device_(device) {}

    /// Leaves another framebuffer bound.
    void take(const gl::Destination& destination);
    /// `toHost` takes the program's gl_FragCoord to the destination's.
    void bind(gl::Program& program, const gl::Destination& destination, const Affine& toHost,
              gl::Sampling sampling) const;
    [[nodiscard]] bool holdsFloats() const { return copyFormat_.isFloat(); }

private:
    Device& device_;
    std::optional<gl::RenderTarget> copy_;
    gl::Format copyFormat_ = gl::rgba8;
};

} // namespace duskline
