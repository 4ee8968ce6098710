#include "base/polygon_union.h"
#include "frame/instancing/map_walls.h"
#include "scene/scene_file.h"
#include "tests/support/maps.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

/// Lights and occluders that are repeated on a map, against the same ones placed by hand.
class RepeatsTest : public QObject {
    Q_OBJECT

    /// At black midnight, with `objects` in a layer in front.
    Scene sceneOf(const std::string& map, const QString& objects) {
        Scene scene = imported(studio_.write("map.tmx", map));
        std::erase_if(scene.layers, [](const Layer& layer) { return layer.name == "Lighting"; });
        scene.background = Color();
        scene.environment.sky.night = Color{0, 0, 0, 1};
        const QString text = QString::fromStdString(formatScene(scene, studio_.path("scene.dusk")))
                                 .replace("\n  ],\n  \"sheets\"",
                                          R"(, {"objects": [)" + objects + R"(]}], "sheets")");
        return loadScene(studio_.write("scene.dusk", text.toStdString())).scene;
    }

    Image pictureOf(const std::string& map, const QString& objects, const Shot& shot = {}) {
        sceneOf(map, objects);
        World world(studio_.path("scene.dusk"));
        return studio_.draw(world, shot);
    }

    std::vector<Rings> wallsOf(const std::string& map, const QString& occluder) {
        const Scene scene = sceneOf(map, R"({"type": "occluder", )" + occluder + "}");
        Assets assets;
        assets.loadFor(scene);
        std::vector<Rings> outlines;
        MapWalls().forEachOutline({scene, assets, 0, {}},
                                  std::get<Occluder>(scene.layers.back().objects[0]),
                                  scene.bounds(), [&](const Rings& outline, bool) {
                                      std::erase(outlines.emplace_back(outline), Ring());
                                      return true;
                                  });
        return outlines;
    }

    Studio studio_;
    const QString lamp_ =
        R"({"type": "light", "position": [100, 70], "glare": 300, "source_radius": 0})";

private slots:
    void initTestCase() { studio_.write("tiles.png", filled(64, 16, {255, 255, 255, 255})); }

    void aLightStandsOnEveryTileLikeOne() {
        Gids gids(100, 1);
        gids[11] = 2;
        gids[58] = 2 | flippedX;
        gids[99] = 2;
        const std::string map =
            tmx(10, 10,
                inlineTileset() + tileLayer(1, "A", 10, gids, R"(offsetx="3")") +
                    tileLayer(2, "Hidden", 10, Gids(100, 2), R"(visible="0")"));
        const QString spot = R"("type": "light", "shape": "spot", "glare": 10, "fade": 50, )";
        const QString rule =
            "{" + spot +
            R"("position": [5, -2], "rotation": 30, "for_each": {"sheet": "tiles", "tiles": [1]}})";
        const QString byHand = "{" + spot + R"("position": [32, 22], "rotation": 30}, {)" + spot +
                               R"("position": [134, 86], "rotation": 150}, {)" + spot +
                               R"("position": [160, 150], "rotation": 30})";
        // From the second place, two of the tiles are out of view, and still shine into it.
        for (const Vec2 origin : {Vec2(), Vec2{50, 30}, Vec2{-40, 100}})
            QCOMPARE_LE(worstDifference(pictureOf(map, rule, {.origin = origin}),
                                        pictureOf(map, byHand, {.origin = origin})),
                        1);
        QCOMPARE_GT(levelAt(pictureOf(map, rule), 40, 27), 0.9);
    }

    void propertiesOfAClassSetColourAndSize() {
        const std::string map = tmx(
            12, 8,
            inlineTileset(
                R"(<tile id="2" type="Lamp"><properties><property name="reach" value="20"/></properties></tile>)") +
                tileLayer(1, "A", 1, {3}) + R"(<objectgroup name="Marks">
            <object id="1" type="Lamp" x="60" y="30"><point/><properties>
                <property name="tone" type="color" value="#ffff4000"/><property name="reach" type="float" value="80"/><property name="power" type="float" value="0.5"/></properties></object>
            <object id="2" class="Lamp" x="140" y="80" width="20" height="40"/><object id="3" type="Door" x="20" y="100"/></objectgroup>)");
        const QString rule =
            R"({"type": "light", "glare": 10, "fade": 30, "color": "#80c0ff", "for_each": {"class": "Lamp"},
            "from_property": {"color": "tone", "size": "reach", "intensity": "power"}})";
        QCOMPARE_LE(worstDifference(pictureOf(map, rule), pictureOf(map, R"(
            {"type": "light", "position": [8, 8], "glare": 5, "fade": 15, "color": "#80c0ff"},
            {"type": "light", "position": [60, 30], "glare": 20, "fade": 60, "color": "#ff4000", "intensity": 0.5},
            {"type": "light", "position": [150, 100], "glare": 10, "fade": 30, "color": "#80c0ff"})")),
                    1);
    }

    void copiesFlickerEachInItsOwnWay() {
        const Image frame = pictureOf(
            tmx(8, 1, inlineTileset() + tileLayer(1, "A", 8, Gids(8, 1))),
            R"({"type": "light", "glare": 4, "fade": 2, "animation": {"type": "flicker", "amount": 1}, "for_each": {}})",
            {.time = 3});
        std::set<int> levels;
        for (int x = 8; x < 128; x += 16)
            levels.insert(pixelAt(frame, x, 8)[0]);
        QCOMPARE_GE(levels.size(), 6U);
    }

    void aHiddenLayerOfTilesIsOneOutline() {
        const std::string map =
            tmx(4, 4,
                inlineTileset() + tileLayer(1, "Walls", 4,
                                            {1, 2, 1, 1, 1, 0, 0, 1, 3, 0, 0, 1, 1, 1, 4, 1},
                                            R"(visible="0")"));
        const std::vector<Rings> walls = wallsOf(map, R"("for_each": {"layer": "Walls"})");
        QCOMPARE(walls.size(), 1U);
        QCOMPARE(pointCount(walls[0]), 8U);
        QCOMPARE(boundsOf(walls[0].at(1)), (Rect{{16, 16}, {48, 48}}));
    }

    void cellsOfEveryOrientationMerge() {
        for (
            const char* shape :
            {R"(orientation="isometric" tilewidth="32" tileheight="16")",
             R"(orientation="isometric" tilewidth="31" tileheight="15")",
             R"(orientation="staggered" tilewidth="32" tileheight="16")",
             R"(orientation="hexagonal" staggeraxis="x" hexsidelength="7" tilewidth="20" tileheight="18")"}) {
            const std::vector<Rings> walls =
                wallsOf(tmx(5, 5, inlineTileset() + tileLayer(1, "A", 5, Gids(25, 1)), shape),
                        R"("shape": "whole")");
            QVERIFY2(walls.size() == 1 && walls[0].size() == 1, shape);
        }
    }

    void collisionShapesFlipWithTheirTiles() {
        const std::string map = tmx(
            12, 8,
            inlineTileset(
                R"(<tile id="0"><objectgroup><object x="0" y="0"><polygon points="0,0 16,0 0,8"/></object>
            <object x="2" y="1" width="3" height="15"/></objectgroup></tile>)") +
                tileLayer(1, "A", 4, {0, 0, 0, 0, 0, 1 | flippedX, 0, 1 | flippedDiagonally}) +
                R"(<objectgroup><object id="1" gid="1073741825" x="140" y="110" width="32" height="16"/></objectgroup>)");
        const auto shape = [](const char* points) {
            return QString(R"(, {"type": "occluder", "points": %1})").arg(points);
        };
        const QString byHand = lamp_ + shape("[[32, 16], [16, 16], [32, 24]]") +
                               shape("[[27, 17], [30, 17], [30, 32], [27, 32]]") +
                               shape("[[48, 16], [48, 32], [56, 16]]") +
                               shape("[[49, 18], [64, 18], [64, 21], [49, 21]]") +
                               shape("[[140, 110], [172, 110], [140, 102]]") +
                               shape("[[144, 94], [150, 94], [150, 109], [144, 109]]");
        const Image ruled =
            pictureOf(map, lamp_ + R"(, {"type": "occluder", "shape": "collision"})");
        QCOMPARE_GT(shareMatching(pictureOf(map, byHand), ruled), 0.998);
        QCOMPARE(levelAt(ruled, 8, 6), 0);
        QCOMPARE(imported(studio_.path("map.tmx")).layers.back().name, "Lighting");
    }

    void anObjectLayerOrAShapeOfOnesOwnCastsShadows() {
        const std::string map = tmx(12, 8,
                                    inlineTileset() + tileLayer(1, "Trees", 3, {0, 0, 2}) +
                                        R"(<objectgroup name="Walls" visible="0">
            <object id="1" x="130" y="40" width="20" height="10" rotation="90"/><object id="2" x="40" y="90"><polyline points="0,0 30,20"/></object></objectgroup>)");
        QCOMPARE_LE(
            worstDifference(
                pictureOf(map, lamp_ + R"(, {"type": "occluder", "for_each": {"layer": "Walls"}},
                {"type": "occluder", "shape": "box", "size": [6, 4], "position": [0, 5], "for_each": {"layer": "Trees"}})"),
                pictureOf(
                    map,
                    lamp_ +
                        R"(, {"type": "occluder", "shape": "box", "size": [10, 20], "position": [125, 50]},
                {"type": "occluder", "shape": "wall", "points": [[40, 90], [70, 110]]}, {"type": "occluder", "shape": "box", "size": [6, 4], "position": [40, 13]})")),
            1);
    }

    void noLightLeaksWhereRegionsMeet() {
        Gids gids(std::size_t{70} * 5);
        std::fill_n(gids.begin() + 140, 70, 1);
        const Image frame = pictureOf(tmx(70, 5, inlineTileset() + tileLayer(1, "A", 70, gids)), R"(
            {"type": "light", "position": [512, 10], "glare": 400}, {"type": "light", "position": [1020, 25], "glare": 90}, {"type": "occluder", "shape": "whole"})");
        QCOMPARE(levelAt(frame, 512, 28), 1);
        QCOMPARE(worstDifference(frame,
                                 [](Vec2 p) {
                                     return p.y > 49 && p.x < 1090 ? std::optional(grey(0))
                                                                   : std::nullopt;
                                 }),
                 0);
    }

    void aUnionCoversWhatItsPiecesDo() {
        Dice dice(1);
        for (int round = 0; round < 30; ++round) {
            const auto point = [&] {
                return Vec2{double(dice.below(40)), double(dice.below(40))} *
                       (round % 2 == 0 ? 1 : 0.37);
            };
            Rings pieces(1 + dice.below(12));
            std::ranges::generate(pieces, [&] { return Ring{point(), point(), point()}; });
            const std::vector<Rings> islands = unionOf(pieces);
            for (int probe = 0; probe < 100; ++probe)
                if (const Vec2 at = point() + Vec2{0.21, 0.13};
                    distanceToOutline(pieces, true, at) > 0.15)
                    QCOMPARE(
                        std::ranges::count_if(
                            islands, [&](const Rings& island) { return contains(island, at); }),
                        std::ranges::any_of(pieces,
                                            [&](const Ring& piece) { return contains(piece, at); })
                            ? 1
                            : 0);
        }
    }

    void oneThatStandsNowhereIsReported() {
        sceneOf(tmx(1, 1, inlineTileset() + tileLayer(1, "A", 1, {1})),
                R"({"type": "light", "for_each": {"class": "Torch"}},
            {"type": "light", "for_each": {"layer": "B"}}, {"type": "occluder", "shape": "collision"}, {"type": "light", "for_each": {}})");
        const std::vector<std::string> warnings = World(studio_.path("scene.dusk")).warnings();
        QCOMPARE(warnings.size(), 3U);
        VERIFY_CONTAINS(QString::fromStdString(warnings[1]), R"(no layer is called "B")");
    }
};

DUSKLINE_SUITE("repeats", RepeatsTest, QCoreApplication)
#include "repeats_test.moc"
