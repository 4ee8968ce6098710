#include "editor/style/light_thumbnail.h"

#include "editor/document/qt_values.h"
#include "frame/queries/probe.h"
#include "frame/weather/emitters.h"

#include <QPainter>
#include <QPixmap>

namespace duskline::editor {

namespace {

void paintParticles(const Light& light, QImage& image) {
    const double reach = light.emitter->radius.at(0);
    WeatherState weather;
    weather.scale = image.height() / 70.0;
    const Vec2 centre{image.width() / 2.0,
                      image.height() * (light.emitter->kind == ParticleKind::Smoke ? 0.95 : 0.5)};
    std::vector<ParticleState> particles;
    addParticles({light.emitter->kind, centre, std::min(reach, 30.0) * weather.scale,
                  light.emitter->amount.at(0), light.color.at(0), 1},
                 weather, particles);
    QPainter painter(&image);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    for (const ParticleState& particle : particles) {
        const double radius = particle.shape == ParticleState::Shape::Puff
                                  ? particle.radius / 2
                                  : std::max(particle.radius, 0.9);
        painter.setBrush(toQt(particle.color));
        painter.drawEllipse(toQt(particle.centre), radius, radius);
    }
}

} // namespace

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
    if (light.emitter->kind != ParticleKind::None)
        paintParticles(light, image);
    image.setDevicePixelRatio(density);
    QIcon thumbnail(QPixmap::fromImage(image));
    thumbnail.addPixmap(QPixmap::fromImage(image), QIcon::Selected);
    return thumbnail;
}

} // namespace duskline::editor
