#include "image/resample.h"
#include "tests/support/maps.h"
#include "tests/support/spy_gl.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QPainter>

using namespace duskline;
using namespace duskline::test;

namespace {

Image patchwork(int width, int height) {
    Dice dice(3);
    return paint(width, height, [&](int, int) {
        return Rgba{int(dice.below(256)), int(dice.below(256)), int(dice.below(256)), 255};
    });
}

} // namespace

class SpriteTest : public QObject {
    Q_OBJECT

    Image draw(const QString& objects, const QString& size = "[40, 40]", double scale = 1) {
        return studio_.draw(sceneText(R"("size": )" + size, objects), {.scale = scale});
    }

    Studio studio_;

private slots:
    void initTestCase() {
        studio_.write("art.png", patchwork(8, 6));
        studio_.write("odd.png", patchwork(7, 5));
        studio_.write("red.png", filled(40, 40, {255, 0, 0, 255}));
    }

    void withNoSkyAndNoLightsTheArtIsUntouched() {
        for (const QString filter : {"nearest", "linear"})
            QVERIFY(
                draw(R"({"type": "sprite", "image": "art.png", "position": [4, 3], "filter": ")" +
                         filter + "\"}",
                     "[8, 6]") == patchwork(8, 6));
    }

    void pixelArtStaysCrisp() {
        const Image art = patchwork(7, 5);
        QVERIFY(draw(R"({"type": "sprite", "image": "odd.png", "position": [4, 3]})", "[7, 5]") ==
                art);
        QVERIFY(draw(R"({"type": "sprite", "image": "odd.png", "origin": [0, 0]})", "[7, 5]", 3) ==
                paint(21, 15, [&](int x, int y) { return pixelAt(art, x / 3, y / 3); }));
    }

    void placementMatchesQPainter() {
        Dice dice(8);
        for (int round = 0; round < 40; ++round) {
            const int turn = int(dice.below(4)) * 90;
            const QPoint scale(1 + int(dice.below(2)), dice.below(2) == 0 ? 2 : -1);
            const QPointF origin(double(dice.below(3)) / 2, double(dice.below(3)) / 2);
            const bool flipX = dice.below(2) == 0;
            const bool flipY = dice.below(2) == 0;
            const Image ours = draw(QString::asprintf(
                R"({"type": "sprite", "image": "art.png", "position": [20, 19], "rotation": %d,
                    "scale": [%d, %d], "origin": [%g, %g], "flip_x": %s, "flip_y": %s})",
                turn, scale.x(), scale.y(), origin.x(), origin.y(), flipX ? "true" : "false",
                flipY ? "true" : "false"));

            Image theirs(40, 40);
            QImage canvas(theirs.rgba.data(), 40, 40, QImage::Format_RGBA8888);
            QPainter painter(&canvas);
            painter.setTransform(
                QTransform().translate(20, 19).rotate(turn).scale(scale.x(), scale.y()));
            painter.drawImage(QPointF(-8 * origin.x(), -6 * origin.y()),
                              QImage(studio_.qtPath("art.png")).mirrored(flipX, flipY));
            painter.end();
            QCOMPARE(worstDifference(ours, theirs), 0);
        }
    }

    void laterSpritesLieOverEarlierOnesWithTheirTintAndOpacity() {
        studio_.write("white.png", filled(10, 10, {255, 255, 255, 128}));
        const Image image = draw(R"(
            {"type": "sprite", "image": "art.png", "position": [20, 20]},
            {"type": "sprite", "image": "red.png", "position": [20, 20]},
            {"type": "sprite", "image": "white.png", "position": [5, 5], "tint": "#00ff80", "opacity": 0.5},
            {"type": "sprite", "image": "white.png", "position": [30, 30], "visible": false},
            {"type": "sprite", "image": "white.png", "position": [30, 30], "scale": [0, 1]})");
        QCOMPARE(pixelAt(image, 20, 20), (Rgba{255, 0, 0, 255}));
        QCOMPARE(pixelAt(image, 30, 30), (Rgba{255, 0, 0, 255}));
        QCOMPARE(pixelAt(image, 5, 5), (Rgba{191, 64, 32, 255}));
    }

    void transparentPixelsLeaveNoFringe() {
        studio_.write("edge.png", paint(2, 2, [](int x, int) {
                          return x == 0 ? Rgba{255, 0, 0, 255} : Rgba{0, 255, 0, 0};
                      }));
        const Image image = draw(R"({"type": "sprite", "image": "red.png", "position": [20, 20]},
            {"type": "sprite", "image": "edge.png", "position": [20, 20], "scale": [20, 20], "filter": "linear"})");
        QCOMPARE_LE(worstDifference(image, filled(40, 40, {255, 0, 0, 255})), 1);
    }

    void fineDetailAveragesOutWhenShrunk() {
        studio_.write("checks.png", paint(64, 64, [](int x, int y) {
                          const int level = (x + y) % 2 * 255;
                          return Rgba{level, level, level, 255};
                      }));
        const Image image =
            draw(R"({"type": "sprite", "image": "checks.png", "origin": [0, 0]})", "[60, 60]", 0.3);
        QCOMPARE_LE(worstDifference(image, filled(18, 18, {128, 128, 128, 255})), 2);
    }

    void farFromTheOriginNothingShakes() {
        const auto at = [&](double x) {
            const QString objects =
                R"({"type": "sprite", "image": "art.png", "position": [%1, 20], "scale": [4, 4]},
                                       {"type": "light", "position": [%1, 15], "glare": 2, "fade": 12})";
            return studio_.draw(sceneText(R"("size": [40, 40], "sky": {"night": "#000000e0"})",
                                          objects.arg(x + 20.25, 0, 'f')),
                                {.origin = {x, 0}});
        };
        QCOMPARE_LE(worstDifference(at(9e6), at(0)), 1);
    }

    void oddSpritesNeedNoMoreThanFourSubpixelBits() {
        const Image art = noise(33, 33);
        studio_.write("odd.png", art);
        SpyGl::hasFourSubpixelBits = true;
        Renderer coarse(SpyGl::load);
        // Bloom turns the rows round, by drawing off screen first with a margin of 16.
        for (const auto& [settings, side] :
             {std::pair(R"("hour": 0)", 256),
              {R"("bloom": {"strength": 0.001, "radius": 1})", 224}}) {
            const World world(studio_.write(
                "scene.dusk",
                sceneText(settings,
                          R"({"type": "sprite", "image": "odd.png", "position": [40, 40]},
                   {"type": "sprite", "image": "odd.png", "position": [100, 40], "rotation": 180, "flip_x": true, "flip_y": true})")));
            coarse.draw(world, {Vec2{0.5, 0.5} * side}, studio_.canvas.clear(side, side));
            const Image image = studio_.canvas.read();
            for (const int left : {23, 83})
                QCOMPARE_LE(worstDifference(cropped(image, left, 23, 33, 33), art), 1);
        }
        SpyGl::hasFourSubpixelBits = false;
    }
};

DUSKLINE_SUITE("sprite", SpriteTest, QCoreApplication)
#include "sprite_test.moc"
