#include "base/polygon.h"
#include "tests/support/sealed_room.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

namespace {

/// At full strength all over the stage, so that a pixel shows how much of it is seen.
QString floodAt(Vec2 at, double sourceRadius, const QString& more = {}) {
    return QString(
               R"({"type": "light", "position": [%1, %2], "glare": 900, "source_radius": %3%4})")
        .arg(at.x)
        .arg(at.y)
        .arg(sourceRadius)
        .arg(more);
}

QString boxAt(Vec2 centre, Vec2 size, const QString& more = {}) {
    return QString(
               R"(, {"type": "occluder", "shape": "box", "position": [%1, %2], "size": [%3, %4]%5})")
        .arg(centre.x)
        .arg(centre.y)
        .arg(size.x)
        .arg(size.y)
        .arg(more);
}

/// Concave polygons, a circle, a turned box and an open wall, some overlapping, round the middle.
struct Clutter {
    explicit Clutter(unsigned seed) {
        Dice dice(seed);
        for (int i = 0; i < 8; ++i) {
            const Vec2 way = direction(dice.between(0, 360));
            const Vec2 near = stageSize / 2 + way * dice.between(40, 75);
            const Vec2 centre{std::round(near.x), std::round(near.y)};
            Ring ring;
            QStringList points;
            const int corners = i == 0 ? 64 : i == 1 ? 4 : 7;
            for (int c = 0; c < corners; ++c) {
                const double range = i < 2 ? 12 : dice.between(3, 16);
                const Vec2 point =
                    direction((i % 2 == 0 ? 360.0 : -360.0) * c / corners + (i == 1 ? 75 : 0)) *
                    range;
                ring.push_back(centre + point);
                points << QString::asprintf("[%.6f, %.6f]", point.x, point.y);
            }
            const QString shape =
                i == 0   ? R"("shape": "circle", "radius": 12)"
                : i == 1 ? R"("shape": "box", "size": [16.970563, 16.970563], "rotation": 30)"
                         : QString(R"("shape": "%1", "points": [%2])")
                               .arg(i == 2 ? "wall" : "polygon", points.join(','));
            text += QString(R"(, {"type": "occluder", "position": [%1, %2], %3})")
                        .arg(centre.x)
                        .arg(centre.y)
                        .arg(shape);
            forEachSide(ring, i != 2, [&](Vec2 a, Vec2 b) { sides.emplace_back(a, b); });
            outlines.push_back(ring);
        }
    }

    [[nodiscard]] bool isClear(Vec2 from, Vec2 to) const {
        return std::none_of(sides.begin(), sides.end(), [&](const auto& side) {
            const auto [a, b] = side;
            return (cross(to - from, a - from) > 0) != (cross(to - from, b - from) > 0) &&
                   (cross(b - a, from - a) > 0) != (cross(b - a, to - a) > 0);
        });
    }

    /// By casting rays to points spread evenly over the disc.
    [[nodiscard]] double shareSeen(Vec2 point, Vec2 centre, double radius, int rays) const {
        int clear = 0;
        for (int i = 0; i < rays; ++i)
            clear += isClear(point, centre + direction(i * 137.508) *
                                                 (radius * std::sqrt((i + 0.5) / rays)))
                         ? 1
                         : 0;
        return double(clear) / rays;
    }

    [[nodiscard]] bool isOpenGround(Vec2 point, double margin) const {
        return distanceToOutline(outlines, true, point) > margin &&
               std::none_of(outlines.begin(), outlines.end(),
                            [&](const Ring& r) { return contains(r, point); });
    }

    QString text;
    Rings outlines;
    std::vector<std::pair<Vec2, Vec2>> sides;
};

double brightestIn(const Image& image, const std::function<bool(Vec2)>& isCounted) {
    return worstDifference(
               image, [&](Vec2 p) { return isCounted(p) ? std::optional(Rgb{}) : std::nullopt; }) /
           255;
}

} // namespace

class ShadowTest : public QObject {
    Q_OBJECT

    Studio studio_;

private slots:
    void hardShadowsMatchRayCasting_data() { addTechniqueRows(); }
    void hardShadowsMatchRayCasting() {
        QFETCH(Technique, technique);
        for (const auto& [quality, slack] :
             {std::pair(Quality::High, 0.6), {Quality::Medium, 0.6}}) {
            for (unsigned seed = 0; seed < 3; ++seed) {
                const Clutter clutter(seed);
                const Vec2 light = stageSize / 2;
                const Image image =
                    studio_.drawOnFloor(floodAt(light, 0) + clutter.text, {{quality, technique}});
                const auto expected = [&, near = slack](Vec2 p) -> std::optional<Rgb> {
                    if (int(p.x + p.y * 3) % 5 != 0 || !clutter.isOpenGround(p, near))
                        return std::nullopt;
                    // The tolerance is on the occluder, and a shadow magnifies it.
                    const Vec2 aside = direction(angleOf(p - light) + 90) *
                                       (near * std::max(length(p - light) / 60, 1.0));
                    const bool seen = clutter.isClear(p, light);
                    bool onEdge = false;
                    for (const double step : {-1.0, -0.2, 0.2, 1.0}) // A chink has two edges.
                        onEdge = onEdge || clutter.isClear(p + aside * step, light) != seen;
                    return onEdge ? std::nullopt : std::optional(grey(seen ? 1 : 0));
                };
                QCOMPARE_LE(worstDifference(image, expected), 1);
            }
        }
    }

    void softShadowsMatchRayCasting_data() { addTechniqueRows(); }
    void softShadowsMatchRayCasting() {
        QFETCH(Technique, technique);
        for (unsigned seed = 0; seed < 3; ++seed) {
            const Clutter clutter(seed);
            const Image image = studio_.drawOnFloor(floodAt(stageSize / 2, 6) + clutter.text,
                                                    {{testedQuality(), technique}});
            double sum = 0;
            int count = 0;
            for (int y = 0; y < image.height; y += 7) {
                for (int x = y % 5; x < image.width; x += 7) {
                    if (const Vec2 point{x + 0.5, y + 0.5}; clutter.isOpenGround(point, 1)) {
                        const double expected = clutter.shareSeen(point, stageSize / 2, 6, 100);
                        VERIFY_NEAR(levelAt(image, x, y), expected, 0.09);
                        sum += std::abs(levelAt(image, x, y) - expected);
                        ++count;
                    }
                }
            }
            QCOMPARE_LT(sum / count, 0.01);
        }
    }

    void aPenumbraWidensAsADiscsWould() {
        for (const double radius : {4, 10}) {
            const Image image =
                studio_.drawOnFloor(floodAt({20, 80}, radius) + boxAt({70, 180}, {2, 200}), {{}});
            for (const int x : {120, 170, 220}) {
                int partlyLit = 0;
                for (int y = 0; y < image.height; ++y)
                    partlyLit += std::abs(levelAt(image, x, y) - 0.5) < 0.4 ? 1 : 0;
                // A disc is from a tenth to nine tenths hidden over 68.7% of its width.
                const double expected = 0.687 * 2 * radius * (x - 70) / 50;
                VERIFY_NEAR(partlyLit, expected, 0.15 * expected + 0.5);
            }
        }
    }

    void aThinWallOfPiecesDoesNotLeak_data() { addTechniqueRows(); }
    void aThinWallOfPiecesDoesNotLeak() {
        QFETCH(Technique, technique);
        for (const double tilt : {0, 30}) {
            const Vec2 along = direction(90 + tilt);
            QString wall;
            for (int piece = -25; piece <= 25; ++piece)
                wall += boxAt(stageSize / 2 + along * (piece * 8), {2, 8},
                              QString(R"(, "rotation": %1)").arg(tilt));
            // One light is wider than its distance from the wall.
            for (const auto& [at, radius] :
                 {std::pair(Vec2{60, 84}, 0), {{60, 84}, 6}, {{112, 80}, 20}}) {
                const Image image =
                    studio_.drawOnFloor(floodAt(at, radius) + wall + boxAt({160, 100}, {20, 20}),
                                        {{Quality::Medium, technique}});
                QCOMPARE_LT(
                    brightestIn(image,
                                [&](Vec2 p) { return cross(p - stageSize / 2, along) > 1.5; }),
                    0.01);
                QCOMPARE(levelAt(image, 30, 80), 1.0);
            }
        }
    }

    void aCasterIsLitAndLightFadesIntoIt() {
        const auto acrossWall = [&](const QString& more) {
            return studio_.drawOnFloor(floodAt({20, 80.5}, 4) + boxAt({150, 80}, {140, 100}, more));
        };
        const Image image = acrossWall({});
        for (int x = 80; x < 240; ++x) {
            const double depth = std::min((x + 0.5 - 80) / 48, 1.0);
            VERIFY_NEAR(levelAt(image, x, 80), 1 - depth * depth * (3 - 2 * depth), 0.01);
        }
        QCOMPARE(levelAt(acrossWall(R"(, "light_depth": 0)"), 81, 80), 0.0);
    }

    void anEdgeThroughTexelsCentresLeavesNoDots() {
        const QString objects =
            floodAt({20, 20}, 6) + boxAt({30, 73}, {30, 40}, R"(, "light_depth": 90)") +
            R"(, {"type": "occluder", "position": [100, 20], "light_depth": 1, "points": [[-15, 0], [0, -15], [15, 0], [0, 15]]})";
        const Image usual = studio_.drawOnFloor(objects, {{Quality::Medium}});
        for (int x = 18; x < 42; ++x)
            QCOMPARE_GT(levelAt(usual, x, 52), 0.97);
        const Image fine = studio_.drawOnFloor(objects, {{Quality::High}});
        for (int step = 3; step < 14; ++step) {
            QCOMPARE(levelAt(fine, 100 + step, 5 + step), 0.0);
            QCOMPARE(levelAt(fine, 100 + step, 34 - step), 0.0);
        }
    }

    void aWallOfTilesIsLitLikeOneSlab() {
        QString tiles;
        for (int i = 0; i < 12; ++i)
            tiles += boxAt({100.0 + 16 * (i % 2), 40.0 + 16 * (i >> 1)}, {16, 16});
        const Image slab = studio_.drawOnFloor(floodAt({50, 20}, 4) + boxAt({108, 80}, {32, 96}));
        QCOMPARE_LE(worstDifference(studio_.drawOnFloor(floodAt({50, 20}, 4) + tiles), slab), 10);
    }

    void aLightInsideAnOccluderShinesOut() {
        const Image brazier =
            studio_.drawOnFloor(floodAt({122, 80}, 4) + boxAt({120, 80}, {20, 20}));
        QCOMPARE(worstDifference(brazier, [](Vec2) { return grey(1); }), 0);

        QString wall;
        for (int tile = -1; tile < 17; ++tile)
            wall += boxAt({tile * 16.0, 80}, {16, 16});
        for (const auto& [y, litRow] : {std::pair(74, 20), {72, 20}, {80, 140}, {86, 140}}) {
            const Image torch = studio_.drawOnFloor(floodAt({128, double(y)}, 4) + wall);
            for (const int x : {20, 128, 220}) {
                QCOMPARE_GT(levelAt(torch, x, litRow), 0.95);
                QCOMPARE(levelAt(torch, x, 160 - litRow), 0.0);
            }
        }
    }

    void aLightOnAnOpenWallShinesToOneSide() {
        const QString wall =
            R"(, {"type": "occluder", "shape": "wall", "points": [[-80, -20], [320, 180]]})";
        for (const QString shape :
             {"", R"(, "shape": "line", "length": 100, "rotation": 26.565051177078)"}) {
            const Image image = studio_.drawOnFloor(floodAt({120, 80}, 4, shape) + wall, {{}});
            QCOMPARE_LE(worstDifference(image,
                                        [](Vec2 p) {
                                            const double below = p.y - 20 - p.x / 2;
                                            return std::abs(below) < 8
                                                       ? std::nullopt
                                                       : std::optional(grey(below > 0 ? 1 : 0));
                                        }),
                        8);
        }
    }

    void openWallsThatNearlyMeetAreSealed() {
        QString wall;
        for (int y = -32; y < 200; y += 16)
            wall +=
                QString(
                    R"(, {"type": "occluder", "shape": "wall", "points": [[120, %1], [120, %2]]})")
                    .arg(y + 0.1)
                    .arg(y + 15.9);
        QCOMPARE(brightestIn(studio_.drawOnFloor(floodAt({60, 84}, 0) + wall, {{}}),
                             [](Vec2 p) { return p.x > 120; }),
                 0.0);
    }

    void aLineLightPassesThroughAPostAndStopsAtAWall() {
        const QString strip = floodAt({100, 80}, 4, R"(, "shape": "line", "length": 180)");
        const Image image =
            studio_.drawOnFloor(strip + boxAt({50, 80}, {30, 30}) + boxAt({160, 80}, {10, 400}));
        QCOMPARE_LE(worstDifference(image,
                                    [](Vec2 p) {
                                        return p.x > 154 && p.x < 166
                                                   ? std::nullopt
                                                   : std::optional(grey(p.x < 160 ? 1 : 0));
                                    }),
                    1);
    }

    void movingTheCameraNeverChangesAShadow() {
        const QString scene = floodAt({130, 150}, 4) + boxAt({130, 150}, {160, 120}) +
                              boxAt({30, 150}, {40, 40}) + boxAt({330, 120}, {10, 60});
        const Image first = studio_.drawOnFloor(scene, {.origin = {200, 60}});
        for (int x = 0; x < 200; x += 25) {
            const Image moved = studio_.drawOnFloor(scene, {.origin = {double(x), 60}});
            for (int y = 0; y < first.height; ++y)
                VERIFY_NEAR(levelAt(moved, 230 - x, y), levelAt(first, 30, y), 0.01);
        }
    }

    void aCasterOffScreenStillCasts() {
        const Image image =
            studio_.drawOnFloor(floodAt({-300, 80}, 0) + boxAt({-150, 80}, {10, 20}));
        QCOMPARE(levelAt(image, 100, 80), 0.0);
        QCOMPARE(levelAt(image, 100, 20), 1.0);
    }

    void aHighLightShinesOverALowOccluder() {
        const Image image = studio_.drawOnFloor(floodAt({20, 80}, 0, R"(, "height": 40)") +
                                                boxAt({60, 80}, {20, 20}, R"(, "height": 20)"));
        QCOMPARE(levelAt(image, 68, 80), 1.0);
        QCOMPARE(levelAt(image, 119, 80), 0.0); // The ray over the far edge lands at 120.
        QCOMPARE(levelAt(image, 121, 80), 1.0);
    }

    // With the quarter pixel that seals each end, the wall runs from 52 to 68.
    void aLineLightShinesRoundAPost() {
        const Image image = studio_.drawOnFloor(
            floodAt({120, 10}, 0, R"(, "shape": "line", "length": 200)") +
            R"(, {"type": "occluder", "shape": "wall", "points": [[52.25, 50], [67.75, 50]]})");
        QCOMPARE_LE(worstDifference(image,
                                    [](Vec2 p) -> std::optional<Rgb> {
                                        if (p.y < 51 || int(p.x + p.y) % 7 != 0)
                                            return std::nullopt;
                                        // Rays to the stretch within 45 degrees, weighted as across
                                        // a disc.
                                        const double from =
                                            std::clamp(p.x - (p.y - 10), 20.0, 220.0);
                                        const double to = std::clamp(p.x + (p.y - 10), 20.0, 220.0);
                                        double seen = 0;
                                        double all = 0;
                                        for (int ray = 0; ray < 200; ++ray) {
                                            const double share = (ray + 0.5) / 200;
                                            const double weight = std::sqrt(share * (1 - share));
                                            all += weight;
                                            seen += std::abs(std::lerp(std::lerp(from, to, share),
                                                                       p.x, 40 / (p.y - 10)) -
                                                             60) > 8
                                                        ? weight
                                                        : 0;
                                        }
                                        return grey(seen / all);
                                    }),
                    8);
    }

    void aSpritesOutlineFollowsIt() {
        studio_.write("clear.png", Image(20, 10));
        const QString sprite =
            R"(, {"type": "sprite", "image": "clear.png", "position": [100, 70], "rotation": 90,
            "scale": 2, "flip_x": true, "shadow": {"outline": [[0, 0], [5, 0], [5, 10], [0, 10]]}})";
        QCOMPARE_LE(
            worstDifference(studio_.drawOnFloor(floodAt({20, 30}, 3) + sprite),
                            studio_.drawOnFloor(floodAt({20, 30}, 3) + boxAt({100, 85}, {20, 10}))),
            1);
    }

    void oddShapesDrawSensibly() {
        const QString odd = R"(, {"type": "occluder"}, {"type": "occluder", "points": [[5, 5]]},
            {"type": "occluder", "shape": "circle", "radius": 0, "position": [40, 80]},
            {"type": "occluder", "points": [[100, 60], [120, 100], [120, 60], [100, 100], [100, 100]]})";
        const Image image = studio_.drawOnFloor(floodAt({20, 80}, 2) + odd);
        QCOMPARE(levelAt(image, 80, 80), 1.0);
        QCOMPARE(levelAt(image, 200, 70), 0.0);
        QCOMPARE(levelAt(studio_.drawOnFloor(floodAt({20, 80}, 2, R"(, "shadows": false)") + odd),
                         200, 70),
                 1.0);
    }

    void noLightEntersASealedRoom_data() {
        QTest::addColumn<int>("walls");
        for (int walls = 0; walls < SealedRoom::kinds; ++walls)
            QTest::addRow("walls of kind %d", walls) << walls;
    }
    void noLightEntersASealedRoom() {
        QFETCH(int, walls);
        for (unsigned seed = 0; seed < 40; ++seed) {
            const SealedRoom room(SealedRoom::Walls(walls), seed);
            const double scale = std::array{1.0, 1.0, 2.0, 0.73}[seed % 4];
            const Image image = studio_.drawOnFloor(
                room.objects, {{testedQuality(), Technique(seed % 3 == 0)}, scale});
            const Vec2 offCentre =
                (stageSize * scale - Vec2{double(image.width), double(image.height)}) / 2;
            const double leak = 255 * brightestIn(image, [&](Vec2 p) {
                                    const Vec2 place = (p + offCentre) / scale;
                                    return contains(room.floor, place) &&
                                           distanceToOutline(room.floor, true, place) > 0.05;
                                });
            QVERIFY2(leak <= 8, qPrintable(QString("seed %1: %2").arg(seed).arg(leak)));
            QCOMPARE_GT(brightestIn(image, [](Vec2) { return true; }), 0.9);
        }
    }

    void aTorchInADiagonalWallShinesToOneSide() {
        QString wall;
        for (int tile = -6; tile <= 6; ++tile)
            wall += boxAt(Vec2{120, 80} + Vec2{16, 16} * tile, {16, 16});
        const Image image = studio_.drawOnFloor(floodAt({118, 85}, 4) + wall);
        QCOMPARE_GT(levelAt(image, 60, 140), 0.9);
        QCOMPARE(brightestIn(image, [](Vec2 p) { return p.x - 120 > p.y - 80 + 16; }), 0.0);
    }

    void aLineLightDoesNotPassThroughADoorThatStandsAjar() {
        const QString walls =
            boxAt({120, 18}, {8, 100}) + boxAt({120, 142}, {8, 100}) + boxAt({120, 80}, {4, 22});
        const Image image = studio_.drawOnFloor(
            floodAt({80, 80}, 4, R"(, "shape": "line", "length": 140)") + walls);
        QCOMPARE_LT(levelAt(image, 140, 80), 0.03);
        QCOMPARE_LT(levelAt(image, 140, 20), 0.03);
    }
};

DUSKLINE_SUITE("shadow", ShadowTest, QCoreApplication)
#include "shadow_test.moc"
