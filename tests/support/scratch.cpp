#include "tests/support/scratch.h"

#include "base/files.h"
#include "base/limits.h"

#include <duskline/error.h>

#include <QImage>

namespace duskline::test {

Image paint(int width, int height, const std::function<Rgba(int x, int y)>& colorAt) {
    Image image(width, height);
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            std::ranges::copy(colorAt(x, y), image.pixel(x, y));
    return image;
}

Image filled(int width, int height, Rgba color) {
    return paint(width, height, [&](int, int) { return color; });
}

Rgba pixelAt(const Image& image, int x, int y) {
    const std::uint8_t* pixel = image.pixel(x, y);
    return {pixel[0], pixel[1], pixel[2], pixel[3]};
}

std::filesystem::path Scratch::path(const std::string& name) const {
    return std::filesystem::canonical(pathFromUtf8(folder_.path().toStdString())) /
           pathFromUtf8("my 关卡/" + name);
}

QString Scratch::qtPath(const std::string& name) const {
    return QString::fromStdString(toUtf8(path(name)));
}

std::filesystem::path Scratch::write(const std::string& name, std::string_view bytes) {
    std::filesystem::create_directories(path(name).parent_path());
    writeFileAtomically(path(name), bytes);
    return path(name);
}

// Written by Qt, so that our decoder is not only ever fed by our encoder.
std::filesystem::path Scratch::write(const std::string& name, const Image& image) {
    std::filesystem::create_directories(path(name).parent_path());
    const QImage view(image.rgba.data(), image.width, image.height, QImage::Format_RGBA8888);
    if (!view.save(qtPath(name), nullptr, name.ends_with(".jpg") ? 100 : -1))
        failAt(path(name), Message::verbatim("Qt cannot write it"));
    return path(name);
}

std::string Scratch::read(const std::string& name) const {
    return readFile(path(name), limits::imageFileBytes);
}

std::string sceneText(const QString& settings, const QString& objects) {
    return (R"({"format": "duskline", "version": 1, )" + settings +
            (settings.isEmpty() ? "" : ", ") + R"("layers": [{"name": "World", "objects": [)" +
            objects + "]}]}")
        .toStdString();
}

QString errorOf(const std::function<void()>& work) {
    try {
        work();
    } catch (const Error& error) {
        return QString::fromUtf8(error.what());
    }
    return {};
}

} // namespace duskline::test
