#include "image/image.h"

#include "base/files.h"
#include "base/image_path.h"
#include "base/limits.h"
#include "image/aseprite/document.h"
#include "image/codecs.h"
#include "image/color_table.h"

#include <duskline/error.h>

#include "image/messages.h"
#include <algorithm>

namespace duskline {

Image::Image(int columns, int rows)
    : width(columns), height(rows), rgba(std::size_t(columns) * std::size_t(rows) * 4) {}

bool Image::isOpaque() const {
    for (std::size_t i = 3; i < rgba.size(); i += 4)
        if (rgba[i] != 255)
            return false;
    return true;
}

void premultiply(Image& image) {
    for (std::size_t i = 0; i < image.rgba.size(); i += 4) {
        const unsigned alpha = image.rgba[i + 3];
        for (std::size_t c = i; c < i + 3 && alpha != 255; ++c)
            image.rgba[c] = std::uint8_t((image.rgba[c] * alpha + 127) / 255);
    }
}

void unpremultiply(Image& image) {
    for (std::size_t i = 0; i < image.rgba.size(); i += 4) {
        const unsigned alpha = image.rgba[i + 3];
        for (std::size_t c = i; c < i + 3 && alpha != 255 && alpha != 0; ++c)
            image.rgba[c] =
                std::uint8_t(std::min((image.rgba[c] * 255U + alpha / 2) / alpha, 255U));
    }
}

void requireSideWithinLimit(std::uint32_t width, std::uint32_t height) {
    if (std::max(width, height) > std::uint32_t{limits::imageSide})
        throw Failure(msg::imageTooLarge(std::to_string(width), std::to_string(height),
                                         std::to_string(limits::imageSide)));
}

Image allocateForDecoding(std::uint32_t width, std::uint32_t height) {
    requireSideWithinLimit(width, height);
    return {int(width), int(height)};
}

Image decodeImage(std::string_view bytes, const std::filesystem::path& file) {
    try {
        if (bytes.starts_with("\x89PNG"))
            return decodePng(bytes);
        if (bytes.starts_with("\xff\xd8"))
            return decodeJpeg(bytes);
        if (aseprite::isAseprite(bytes)) {
            const aseprite::Document document = aseprite::parse(bytes);
            return flatten(document,
                           toUtf8(file).ends_with(allFramesSuffix) ? document.frames.size() : 1);
        }
    } catch (const Error&) {
        failAt(pathFromUtf8(fileOfImage(toUtf8(file))), caughtMessage());
    }
    if (bytes.starts_with("version https://git-lfs"))
        failAt(file, msg::gitLfsPointer());
    if (isCubePath(file))
        return decodeCube(bytes, file);
    failAt(file, msg::notAnImage());
}

Image loadImage(const std::filesystem::path& file) {
    return decodeImage(readFile(pathFromUtf8(fileOfImage(toUtf8(file))), limits::imageFileBytes),
                       file);
}

Vec2 imageSizeOf(std::string_view bytes, const std::filesystem::path& file) {
    if (bytes.starts_with("\x89PNG") && bytes.size() >= 24) {
        const auto numberAt = [&](std::size_t at) {
            double number = 0;
            for (const char byte : bytes.substr(at, 4))
                number = number * 256 + static_cast<unsigned char>(byte);
            return number;
        };
        if (std::max(numberAt(16), numberAt(20)) <= limits::imageSide)
            return {numberAt(16), numberAt(20)};
    }
    const Image image = decodeImage(bytes, file);
    return {double(image.width), double(image.height)};
}

void savePng(const Image& image, const std::filesystem::path& file) {
    writeFileAtomically(file, encodePng(image));
}

} // namespace duskline
