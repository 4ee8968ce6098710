#include "tests/support/studio.h"

#include <QTest>

#include <cmath>

namespace duskline::test {

void* loadAsGraphicsCard(const char* name) {
    PFNGLGETSTRINGPROC getString = [](GLenum what) {
        return what == GL_RENDERER ? reinterpret_cast<const GLubyte*>("A graphics card")
                                   : glFunction<const GLubyte*(GLenum)>("glGetString")(what);
    };
    return std::string_view(name) == "glGetString" ? reinterpret_cast<void*>(getString)
                                                   : HeadlessContext::loader()(name);
}

Studio::Studio()
    : canvas(qEnvironmentVariableIsSet("DUSKLINE_TEST_GLES") ? HeadlessContext::Flavour::Es
                                                             : HeadlessContext::Flavour::Desktop),
      renderer(qEnvironmentVariableIsSet("DUSKLINE_TEST_GLES") ? loadAsGraphicsCard
                                                               : HeadlessContext::loader()) {}

Image Studio::draw(World& world, const Shot& shot) {
    world.setHour(shot.hour.value_or(world.hour()));
    world.setTime(shot.time);
    const Vec2 pixels = world.size() * shot.scale;
    renderer.draw(world, {shot.origin + world.size() / 2, shot.scale},
                  canvas.clear(int(std::lround(pixels.x)), int(std::lround(pixels.y))),
                  shot.options);
    return canvas.read();
}

Image Studio::draw(const std::string& scene, const Shot& shot) {
    World world(write("scene.dusk", scene));
    return draw(world, shot);
}

Image Studio::drawOnFloor(const QString& objects, const Shot& shot, const QString& settings) {
    QStringList members{R"("size": [240, 160])", settings};
    if (!settings.contains(R"("sky")"))
        members << R"("sky": {"night": "#000000ff"})";
    if (!settings.contains(R"("background")"))
        members << R"("background": "#ffffff")";
    members.removeAll({});
    return draw(sceneText(members.join(", "), objects), shot);
}

double worstDifference(const Image& image,
                       const std::function<std::optional<Rgb>(Vec2 pixelCentre)>& expected) {
    double worst = -1;
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x)
            if (const std::optional<Rgb> color = expected({x + 0.5, y + 0.5}))
                for (std::size_t c = 0; c < 3; ++c)
                    worst = std::max(worst, std::abs(image.pixel(x, y)[c] - (*color)[c]));
    if (worst < 0)
        throw std::logic_error("no pixel was compared");
    return worst;
}

double worstDifference(const Image& a, const Image& b) {
    if (a.width != b.width || a.height != b.height)
        return 255;
    int worst = 0;
    for (std::size_t i = 0; i < a.rgba.size(); ++i)
        worst = std::max(worst, std::abs(a.rgba[i] - b.rgba[i]));
    return worst;
}

double psnr(const Image& a, const Image& b) {
    double sum = 0;
    for (std::size_t i = 0; i < a.rgba.size(); ++i)
        sum += i % 4 == 3 ? 0 : std::pow(a.rgba[i] - b.rgba.at(i), 2);
    return 10 * std::log10(255.0 * 255 * 3 * a.width * a.height / sum);
}

void addTechniqueRows() {
    QTest::addColumn<Technique>("technique");
    QTest::newRow("texture") << Technique::Texture;
    QTest::newRow("grid") << Technique::Grid;
}

} // namespace duskline::test
