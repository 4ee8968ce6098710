#include "cli/canvas.h"

#include <duskline/error.h>

#include <algorithm>

namespace duskline {

Canvas::Canvas(HeadlessContext::Flavour flavour)
    : context_(flavour), gl_(HeadlessContext::loader()), target_(gl_, gl::rgba8) {}

Target Canvas::clear(int width, int height) {
    target_.begin(width, height);
    target_.clear();
    return {width, height, target_.destination().framebuffer};
}

Image Canvas::read() const {
    const gl::Destination source = target_.destination();
    Image image(source.width, source.height);
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, source.framebuffer);
    gl_.ReadPixels(0, 0, image.width, image.height, GL_RGBA, GL_UNSIGNED_BYTE, image.rgba.data());
    if (const GLenum error = gl_.GetError(); error != GL_NO_ERROR)
        throw Error(error == GL_OUT_OF_MEMORY
                        ? "the graphics driver ran out of memory"
                        : "the graphics driver reported error " + std::to_string(error));
    for (int y = 0; y < image.height / 2; ++y)
        std::swap_ranges(image.pixel(0, y), image.pixel(0, y + 1),
                         image.pixel(0, image.height - 1 - y));
    unpremultiply(image);
    return image;
}

Image Canvas::drawInParts(int width, int height,
                          const std::function<void(Vec2 corner, const Target&)>& draw) {
    // A frame's maps take many times the memory of its picture.
    const int side = std::min(gl_.maxTextureSize, 2048);
    if (std::max(width, height) <= side) {
        draw({}, clear(width, height));
        return read();
    }
    Image whole(width, height);
    for (int top = 0; top < height; top += side) {
        for (int left = 0; left < width; left += side) {
            draw({double(left), double(top)},
                 clear(std::min(side, width - left), std::min(side, height - top)));
            const Image part = read();
            for (int y = 0; y < part.height; ++y)
                std::copy_n(part.pixel(0, y), 4 * part.width, whole.pixel(left, top + y));
        }
    }
    return whole;
}

std::string Canvas::driverName() const {
    return std::string(reinterpret_cast<const char*>(gl_.GetString(GL_RENDERER))) + ", " +
           reinterpret_cast<const char*>(gl_.GetString(GL_VERSION));
}

} // namespace duskline
