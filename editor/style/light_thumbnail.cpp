#include "editor/style/light_thumbnail.h"

#include "frame/queries/probe.h"

#include <QPixmap>

namespace duskline::editor {

QIcon thumbnailOf(const Light& light, QSize size, double density) {
    Light steady = light;
    steady.onAt = steady.offAt = {};
    steady.animation = LightAnimation::None;
    steady.position = Vec2();
    const Moments moments = Scene().environment.moments;
    const LightState state = evaluate(steady, {0, 0, &moments}, {});

    QImage image(size * density, QImage::Format_RGB32);
    const Vec2 pixels{double(image.width()), double(image.height())};
    // A small light looks smaller than a large one, though not in proportion.
    const double reach = std::max(state.radius(), 1.0) * (state.isSpot() ? 0.5 : 1);
    const double unitsPerPixel = 2.2 * std::sqrt(reach * std::max(reach, 110.0)) / pixels.x;
    const Vec2 centre = state.isSpot() ? state.axis * (0.7 * reach) : Vec2();
    for (int y = 0; y < image.height(); ++y) {
        for (int x = 0; x < image.width(); ++x) {
            const Color shine =
                lightColorAt(state, centre + (Vec2{x + 0.5, y + 0.5} - pixels / 2) * unitsPerPixel);
            const int course = int(y / density) / 7;
            const bool isJoint =
                int(y / density) % 7 == 0 || (int(x / density) + course * 6) % 12 == 0;
            const auto level = [&](float night, float cast) {
                const float lit = state.negative ? 0.6F * (1 - cast) : night + cast;
                return int(std::clamp(lit * (isJoint ? 0.8F : 0.95F), 0.0F, 1.0F) * 255);
            };
            image.setPixel(
                x, y, qRgb(level(0.07F, shine.r), level(0.08F, shine.g), level(0.14F, shine.b)));
        }
    }
    image.setDevicePixelRatio(density);
    QIcon thumbnail(QPixmap::fromImage(image));
    thumbnail.addPixmap(QPixmap::fromImage(image), QIcon::Selected);
    return thumbnail;
}

} // namespace duskline::editor
