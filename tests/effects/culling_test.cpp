#include "image/opacity_map.h"
#include "render/cell_mask.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QPainter>

using namespace duskline;
using namespace duskline::test;

namespace {

/// Patches that are clear, opaque or half so, with a stray pixel in some.
Image patchwork(Dice& dice) {
    Image image(20 + int(dice.below(200)), 20 + int(dice.below(140)));
    for (int patch = 0; patch < 7; ++patch) {
        const Vec2 corner{dice.between(-40, image.width), dice.between(-40, image.height)};
        const Rect area{corner, corner + (patch > 4 ? Vec2{1, 1} : Vec2{120, 90})};
        const std::array<std::uint8_t, 4> color{
            std::uint8_t(dice.below(256)), std::uint8_t(dice.below(256)), 90,
            std::array<std::uint8_t, 4>{255, 255, 0, 128}.at(dice.below(4))};
        for (int y = 0; y < image.height; ++y)
            for (int x = 0; x < image.width; ++x)
                if (area.contains({x + 0.5, y + 0.5}))
                    std::ranges::copy(color, image.pixel(x, y));
    }
    return image;
}

QImage asQImage(const Image& image) {
    return QImage(image.rgba.data(), image.width, image.height, QImage::Format_RGBA8888).copy();
}

} // namespace

/// What is left undrawn must be what could not be seen.
class CullingTest : public QObject {
    Q_OBJECT

private slots:
    void aCoverHasEachNeededCellOnceAndNoBarredOne() {
        using Cell = CellMask::Cell;
        Dice dice(1);
        CellMask mask;
        for (int round = 0; round < 300; ++round) {
            const CellRect area{-3, 2, int(dice.below(20)), 3 + int(dice.below(14))};
            std::map<std::pair<int, int>, Cell> cells;
            mask.reset(area, Cell::Spare);
            Cell run = Cell::Needed;
            area.forEach([&](int x, int y) {
                run = dice.below(3) == 0 ? Cell(dice.below(round % 2 == 0 ? 2 : 3)) : run;
                cells[{x, y}] = mask.at(x, y) = run;
            });
            const std::span<const Rect> cover = mask.cover();
            for (const auto& [place, cell] : cells) {
                const Vec2 middle = pixelsOfCell(place.first, place.second).centre();
                const auto times = std::ranges::count_if(
                    cover, [&](const Rect& rect) { return rect.contains(middle); });
                QVERIFY(times <= 1 &&
                        (cell == Cell::Spare || (times == 1) == (cell == Cell::Needed)));
            }
        }
    }

    void anOpacityMapIsNeverWrongAndOftenSure() {
        Dice dice(2);
        std::map<Opacity, int> answers;
        for (int round = 0; round < 30; ++round) {
            Image image = patchwork(dice);
            premultiply(image);
            const OpacityMap map(image);
            for (int query = 0; query < 60; ++query) {
                const Vec2 corner{dice.between(-9, image.width), dice.between(-9, image.height)};
                const Rect area{corner, corner + Vec2{dice.between(0, 20), dice.between(0, 20)}};
                const Opacity said = map.of(area);
                ++answers[said];
                for (int i = 0; i < 200 && said != Opacity::Mixed; ++i) {
                    const int x =
                        std::clamp(int(dice.between(area.min.x, area.max.x)), 0, image.width - 1);
                    const int y =
                        std::clamp(int(dice.between(area.min.y, area.max.y)), 0, image.height - 1);
                    QCOMPARE(pixelAt(image, x, y)[3], said == Opacity::Opaque ? 255 : 0);
                }
            }
        }
        QCOMPARE_GT(std::min(answers[Opacity::Clear], answers[Opacity::Opaque]), 200);
    }

    void aHeapOfSpritesIsWhatQPainterMakesOfIt() {
        Studio studio;
        for (unsigned seed = 0; seed < 6; ++seed) {
            Dice dice(seed);
            QImage expected(400, 300, QImage::Format_ARGB32_Premultiplied);
            expected.fill(QColor("#204060"));
            QPainter painter(&expected);
            QStringList objects;
            for (int i = 0; i < 16; ++i) {
                const QString name = QString("%1-%2.png").arg(seed).arg(i);
                const Image art = patchwork(dice);
                studio.write(name.toStdString(), art);
                const QPoint place(int(dice.below(400)) - 40, int(dice.below(300)) - 40);
                const int scaleX = std::array{1, 1, 2, -1}.at(dice.below(4));
                const double opacity = dice.below(5) == 0 ? 0.5 : 1;
                objects
                    << QString(
                           R"({"type": "sprite", "image": "%1", "origin": [0, 0], "position": [%2, %3],
                    "scale": [%4, 1], "opacity": %5, "filter": "nearest"})")
                           .arg(name)
                           .arg(place.x())
                           .arg(place.y())
                           .arg(scaleX)
                           .arg(opacity);
                painter.setTransform(QTransform(scaleX, 0, 0, 1, place.x(), place.y()));
                painter.setOpacity(opacity);
                painter.drawImage(0, 0, asQImage(art));
            }
            painter.end();
            const Image drawn = studio.draw(
                sceneText(R"("size": [400, 300], "background": "#204060")", objects.join(',')));
            QCOMPARE_LE(worstDifference(drawn,
                                        [&](Vec2 at) {
                                            const QRgb color = expected.pixel(int(at.x), int(at.y));
                                            return Rgb{double(qRed(color)), double(qGreen(color)),
                                                       double(qBlue(color))};
                                        }),
                        4);
        }
    }

    // A sprite that is turned is not cut, and so shows what filtering makes of the whole.
    void filteringReachesNoPartThatWasCut() {
        Studio studio;
        Dice dice(5);
        for (const double scale : {0.3, 0.7, 1.0, 2.6}) {
            std::array<QStringList, 2> objects;
            for (int i = 0; i < 8; ++i) {
                const QString name = QString("%1-%2.png").arg(scale).arg(i);
                const Image art = patchwork(dice);
                studio.write(
                    name.toStdString(), paint(art.width + 40, art.height + 40, [&](int x, int y) {
                        return x < 20 || y < 20 || x >= art.width + 20 || y >= art.height + 20
                                   ? Rgba{}
                                   : pixelAt(art, x - 20, y - 20);
                    }));
                const QString sprite =
                    QString(
                        R"({"type": "sprite", "image": "%1", "position": [%2, %3], "scale": %4, "filter": "linear", "rotation": %5})")
                        .arg(name)
                        .arg(dice.between(0, 240))
                        .arg(dice.between(0, 160))
                        .arg(scale);
                objects[0] << sprite.arg(0);
                objects[1] << sprite.arg("0.000001");
            }
            const auto drawn = [&](const QStringList& sprites) {
                return studio.draw(
                    sceneText(R"("size": [240, 160], "background": "#ffffff")", sprites.join(',')));
            };
            QCOMPARE_LE(worstDifference(drawn(objects[0]), drawn(objects[1])), 3);
        }
    }

    // A floor that is turned is not cut into lit and dark cells.
    void aFloorIsLitAllOverThoughItsDarkCellsReadNoLightMap() {
        Studio studio;
        studio.write("floor.png", filled(520, 420, {200, 170, 120, 255}));
        const QString sprite =
            R"({"type": "sprite", "image": "floor.png", "position": [120, 200], "rotation": %1},)";
        const std::array floors{sprite.arg(0), sprite.arg("0.000001")};
        Dice dice(8);
        for (int round = 0; round < 36; ++round) {
            // A coarse map smears its rim across cells.
            const double radius = dice.between(40, 130);
            const QString light =
                QString(
                    R"({"type": "light", "position": [120, %1], "fade": %2, "intensity": 4, "falloff": "%3",
                    "shape": "%4", "rotation": %5})")
                    .arg(200 - radius + dice.between(-30, 4))
                    .arg(radius)
                    .arg(round % 2 == 0 ? "linear" : "smooth")
                    .arg(std::array{"point", "point", "spot", "line"}.at(dice.below(4)))
                    .arg(dice.between(0, 360));
            const Shot shot{.options = {round % 3 == 0 ? Quality::Low : testedQuality()}};
            const auto drawn = [&](const QString& floor) {
                return studio.draw(sceneText(R"("size": [240, 400], "sky": {"ambient": "#303050"})",
                                             floor + light),
                                   shot);
            };
            QCOMPARE_LE(worstDifference(drawn(floors[0]), drawn(floors[1])), 1);
        }
    }
};

DUSKLINE_SUITE("culling", CullingTest, QCoreApplication)
#include "culling_test.moc"
