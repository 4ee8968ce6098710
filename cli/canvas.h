#pragma once

#include "cli/headless_context.h"
#include "image/image.h"
#include "render/gl/objects.h"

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
    /// A picture of any size. `draw` is called for each part that the GPU can hold, with its top
    /// left pixel.
    Image drawInParts(int width, int height,
                      const std::function<void(Vec2 corner, const Target&)>& draw);

    [[nodiscard]] const gl::Api& gl() const { return gl_; }
    [[nodiscard]] std::string driverName() const;

private:
    HeadlessContext context_;
    gl::Api gl_;
    gl::RenderTarget target_;
};

} // namespace duskline
