#pragma once

#include "cli/headless_context.h"
#include "gl/objects.h"
#include "image/image.h"

namespace duskline {

/// A headless context with a framebuffer to draw into and read back.
class Canvas {
public:
    explicit Canvas(HeadlessContext::Flavour flavour);

    /// Makes the framebuffer transparent, at this size.
    Target clear(int width, int height);
    /// Returns when the GPU has drawn all that it was given.
    void finish() const { gl_.Finish(); }
    [[nodiscard]] Image read() const;

    [[nodiscard]] const gl::Api& gl() const { return gl_; }
    [[nodiscard]] std::string driverName() const;

private:
    HeadlessContext context_;
    gl::Api gl_;
    gl::RenderTarget target_;
};

} // namespace duskline
