#include "base/geometry.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr double domeRadius = 60;

/// On a dome, which looks the same however it is turned or flipped. y is down.
std::array<double, 3> domeNormal(Vec2 offset) {
    const Vec2 slope = offset * (0.7 / domeRadius);
    return {slope.x, slope.y, std::sqrt(std::max(1 - dot(slope, slope), 0.0))};
}

Image domeMap(double greenWay) {
    return paint(120, 120, [&](int x, int y) {
        const auto [nx, ny, nz] = domeNormal({x - 59.5, y - 59.5});
        const auto level = [](double n) { return int(std::lround(127.5 + 127.5 * n)); };
        return Rgba{level(nx), level(ny * greenWay), level(nz), 255};
    });
}

std::string layers(const QString& settings, const QStringList& each) {
    return (R"({"format": "duskline", "size": [40, 40], )" + settings + R"(, "layers": [{)" +
            each.join("}, {") + "}]}")
        .toStdString();
}

} // namespace

class SurfaceTest : public QObject {
    Q_OBJECT

    Studio studio_;

private slots:
    void initTestCase() {
        studio_.write("dome.png", filled(120, 120, {160, 160, 160, 255}));
        studio_.write("dome_n.png", domeMap(-1));
        studio_.write("directx.png", domeMap(1));
        studio_.write("white.png", filled(10, 10, {255, 255, 255, 255}));
    }

    void normalMapsAreRightUnderFlipsAndRotation_data() { addTechniqueRows(); }
    void normalMapsAreRightUnderFlipsAndRotation() {
        QFETCH(Technique, technique);
        // A red and a blue light on opposite sides, so that each must keep its own direction.
        const QString lights = R"(
            {"type": "light", "position": [20, 40], "glare": 500, "color": "#990000", "height": 30},
            {"type": "light", "position": [200, 150], "glare": 500, "color": "#000099", "height": 80})";
        const auto expected = [](Vec2 p) -> std::optional<Rgb> {
            if (length(p - stageSize / 2) > domeRadius - 3)
                return std::nullopt;
            const std::array<double, 3> normal = domeNormal(p - stageSize / 2);
            const auto from = [&](Vec2 light, double height) {
                const Vec2 towards = (light - p) / std::hypot(length(light - p), height);
                return 160 * 0.6 * std::max(normal[2] + dot({normal[0], normal[1]}, towards), 0.0);
            };
            return Rgb{from({20, 40}, 30), 0, from({200, 150}, 80)};
        };
        for (const QString placement :
             {R"("rotation": 0)", R"("rotation": 50)", R"("flip_x": true)",
              R"("flip_y": true, "rotation": -100)", R"("scale": [-1, 1], "flip_y": true)",
              R"("normal": {"map": "directx.png", "green_down": true}, "rotation": 20)"}) {
            const QString dome =
                R"(, {"type": "sprite", "image": "dome.png", "position": [120, 80], "filter": "linear", )" +
                placement + "}";
            QCOMPARE_LE(
                worstDifference(studio_.drawOnFloor(lights + dome, {{testedQuality(), technique}}),
                                expected),
                3);
        }
    }

    void aFlatNormalMapChangesNothing() {
        studio_.write("flat.png", filled(4, 4, {128, 128, 255, 255}));
        const auto draw = [&](const QString& normal) {
            return studio_.drawOnFloor(
                R"({"type": "light", "position": [90, 60], "intensity": 1.5},
                {"type": "sprite", "image": "dome.png", "position": [120, 80], "normal": {)" +
                    normal + "}}",
                {.hour = 8}, R"("sun": {"enabled": true}, "sky": {"night": "#000000a0"})");
        };
        QCOMPARE_LE(worstDifference(draw(R"("map": "flat.png")"), draw(R"("strength": 0)")), 1);
    }

    void aSpritesOtherFacesAreNotTakenForMaps() {
        const auto draw = [&] {
            return studio_.drawOnFloor(R"({"type": "light", "position": [9, 9], "intensity": 0.5},
                {"type": "sprite", "image": "wall.png", "origin": [0, 0], "glow": {"strength": 0.3}})");
        };
        studio_.write("wall.png", filled(20, 20, {128, 128, 128, 255}));
        const Image alone = draw();
        for (const std::string face : {"n", "e", "s", "w"})
            studio_.write("wall_" + face + ".png", filled(20, 20, {250, 140, 90, 255}));
        QVERIFY(draw() == alone);
    }

    void theSunLightsTheSideThatFacesIt() {
        const auto eastLessWest = [&](double hour) {
            const Image image = studio_.drawOnFloor(
                R"({"type": "sprite", "image": "dome.png", "position": [120, 80]})", {.hour = hour},
                R"("sun": {"enabled": true}, "sky": {})");
            return pixelAt(image, 160, 80)[0] - pixelAt(image, 79, 80)[0];
        };
        QCOMPARE_GT(eastLessWest(8), 60);
        QCOMPARE_LT(eastLessWest(16), -60);
    }

    void glowShowsInTheDarkByScheduleAndIsHiddenByWhatIsInFront() {
        studio_.write("house.png", filled(20, 10, {100, 100, 100, 255}));
        studio_.write("house_e.png", paint(20, 10, [](int x, int) {
                          return Rgba{x < 10 ? 250 : 0, x < 10 ? 200 : 0, 0, 255};
                      }));
        const QString objects = R"(
            {"type": "sprite", "image": "house.png", "origin": [0, 0], "glow": {"strength": 0.8}, "schedule": {"on": "dusk"}},
            {"type": "sprite", "image": "white.png", "position": [0, 0]},
            {"type": "sprite", "image": "white.png", "position": [50, 50], "glow": {"strength": 1, "color": "#00ff80"}})";
        const Image night = studio_.drawOnFloor(objects, {.hour = 22});
        QCOMPARE(pixelAt(night, 7, 7), (Rgba{200, 160, 0, 255}));
        QCOMPARE(pixelAt(night, 15, 7), (Rgba{0, 0, 0, 255}));
        QCOMPARE(pixelAt(night, 2, 2), (Rgba{0, 0, 0, 255}));
        QCOMPARE(pixelAt(night, 50, 50), (Rgba{0, 255, 128, 255}));
        QCOMPARE(pixelAt(studio_.drawOnFloor(objects, {.hour = 12}), 7, 7), (Rgba{0, 0, 0, 255}));
    }

    void eachLayerTakesTheLightThatItAsksFor_data() { addTechniqueRows(); }
    void eachLayerTakesTheLightThatItAsksFor() {
        QFETCH(Technique, technique);
        const auto layer = [](const QString& members, int x, int y) {
            return members +
                   QString(
                       R"(, "objects": [{"type": "sprite", "image": "white.png", "position": [%1, %2]}])")
                       .arg(x)
                       .arg(y);
        };
        const Image image = studio_.draw(
            layers(R"("sky": {"night": "#000000ff"})",
                   {layer(R"("lit": false)", 5, 5), layer(R"("channels": [1])", 15, 5),
                    layer(R"("channels": [2, 3])", 25, 5), layer(R"("channels": [])", 35, 5),
                    layer(R"("shadows": true)", 5, 35), layer(R"("shadows": false)", 15, 35),
                    R"("objects": [{"type": "light", "glare": 99, "color": "#ff0000"},
                {"type": "light", "glare": 99, "color": "#0000ff", "channels": [3]},
                {"type": "occluder", "shape": "wall", "points": [[-50, 20], [90, 20]]}])"}),
            {{Quality::Medium, technique}});
        const std::vector<std::pair<QPoint, Rgba>> expected{
            {{5, 5}, {255, 255, 255, 255}}, {{15, 5}, {255, 0, 0, 255}},
            {{25, 5}, {0, 0, 255, 255}},    {{35, 5}, {0, 0, 0, 255}},
            {{5, 35}, {0, 0, 0, 255}},      {{15, 35}, {255, 0, 0, 255}}};
        for (const auto& [at, color] : expected)
            QCOMPARE(pixelAt(image, at.x(), at.y()), color);
    }

    void parallaxMovesALayerWithItsLights() {
        const auto scene = [](const QString& parallax) {
            return layers(R"("sky": {"night": "#000000c0"})",
                          {R"("parallax": )" + parallax + R"(, "objects": [
                {"type": "sprite", "image": "white.png", "position": [20, 20]},
                {"type": "light", "position": [18, 18], "glare": 2, "fade": 8}])"});
        };
        const Image plain = studio_.draw(scene("1"), {.origin = {4, 8}});
        QCOMPARE_LE(worstDifference(studio_.draw(scene("[0.25, 1]"), {.origin = {16, 8}}), plain),
                    1);
        QVERIFY(
            studio_.draw(scene("0"), {.options = {.quality = testedQuality(), .parallax = false},
                                      .origin = {4, 8}}) == plain);
    }

    void layersSortByPositionOrByFeet() {
        const auto frontOf = [&](const QString& order) {
            return pixelAt(
                studio_.draw(layers(R"("hour": 1)", {R"("order": ")" + order + R"(", "objects": [
                {"type": "sprite", "image": "white.png", "position": [20, 18], "scale": [1, 3], "tint": "#ff0000"},
                {"type": "sprite", "image": "white.png", "position": [20, 22], "tint": "#00ff00"},
                {"type": "sprite", "image": "white.png", "position": [20, 20], "tint": "#0000ff"}])"})),
                20, 20);
        };
        QCOMPARE(frontOf("list"), (Rgba{0, 0, 255, 255}));
        QCOMPARE(frontOf("y"), (Rgba{0, 255, 0, 255}));
        QCOMPARE(frontOf("feet"), (Rgba{255, 0, 0, 255}));
    }
};

DUSKLINE_SUITE("surface", SurfaceTest, QCoreApplication)
#include "surface_test.moc"
