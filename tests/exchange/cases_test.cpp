#include "exchange/sync/linking.h"
#include "exchange/sync/sync.h"
#include "scene/placement.h"
#include "scene/scene_file.h"
#include "tests/support/maps.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

/// Files as other programs write them, from tests/exchange/cases.
class CasesTest : public QObject {
    Q_OBJECT

    using Names = std::vector<std::string>;

    Scene mapOf(const std::string& name) { return imported(studio_.path(name)); }
    Image pictureOf(const Scene& scene, const Shot& shot = {}) {
        saveScene(scene, studio_.path("shown.dusk"));
        World world(studio_.path("shown.dusk"));
        return studio_.draw(world, shot);
    }
    Image standing(const std::string& name, Perspective perspective,
                   std::optional<double> hour = {}) {
        Scene scene = loadScene(studio_.path(name)).scene;
        scene.perspective = perspective;
        return pictureOf(scene, {.hour = hour});
    }
    Scene sheetOf(const std::string& name) {
        ImportLog log;
        return sceneOfSheet(studio_.path(name), log);
    }
    /// A step that was left out as empty has no name.
    Names stepsOf(const std::string& name, const std::string& animation) {
        const Scene scene = sheetOf(name);
        const Sheet& sheet = *scene.sheets.begin()->second;
        Names names;
        for (const Tile::Step& step : sheet.tile(sheet.find(animation).value()).animation)
            names.push_back(sheet.frameOf(step.tile));
        return names;
    }

    Studio studio_;

private slots:
    void initTestCase() {
        std::filesystem::copy(DUSKLINE_SOURCE_DIR "/tests/exchange/cases", studio_.path(""),
                              std::filesystem::copy_options::recursive);
    }

    void anIsometricWallIsLitFromTheFrontAndDarkFromBehind() {
        const Image front = standing("wall-lit-backwards/front.dusk", Perspective::Isometric);
        const Image behind = standing("wall-lit-backwards/behind.dusk", Perspective::Isometric);
        const double night = levelAt(front, 440, 150); // The wall's end, which neither lamp faces.
        QCOMPARE_GT(levelAt(front, 350, 130), night + 0.2);
        VERIFY_NEAR(levelAt(behind, 350, 130), night, 0.04);
        VERIFY_NEAR(levelAt(behind, 345, 70), night, 0.04); // Its top is above the lamp.
        QCOMPARE_GT(levelAt(behind, 470, 150), levelAt(front, 470, 150) + 0.1);
    }

    void aWindowGlowsAndLightsItsWallAndTheGround() {
        const Image picture = standing("window-vanishes/s.dusk", Perspective::ThreeQuarter);
        QCOMPARE_GT(levelAt(picture, 176, 144), 0.95);
        QCOMPARE_GT(levelAt(picture, 176, 170), levelAt(picture, 72, 170) + 0.1);
        QCOMPARE_GT(pixelAt(picture, 176, 240)[1], pixelAt(picture, 20, 240)[1] + 50);
    }

    void aPlatformShadesTheGroundAndNotTheSky() {
        Scene scene = loadScene(studio_.path("side-view-sun/s.dusk")).scene;
        scene.perspective = Perspective::Side;
        layerCalled(scene, "Sky").backdrop = true;
        const Image noon = pictureOf(scene, {.hour = 12.25});
        QCOMPARE_LT(levelAt(noon, 190, 162), 0.75 * levelAt(noon, 30, 162));
        for (int y = 50; y < 160; ++y)
            VERIFY_NEAR(pixelAt(noon, 190, y)[2], pixelAt(noon, 30, y)[2], 1);
    }

    void shadowsStartAtTheFoot() {
        const auto isShaded = [](const Image& picture, int x, int y) {
            return pixelAt(picture, x, y)[1] < pixelAt(picture, picture.width - 2, 1)[1] - 20;
        };
        const Image pots = standing("floating-shadows/s.dusk", Perspective::ThreeQuarter, 8);
        QVERIFY(isShaded(pots, 74, 59) && isShaded(pots, 138, 59));
        for (int x = 0; x < pots.width; ++x)
            QVERIFY(!isShaded(pots, x, 76));
        const Image tree = standing("tall-tile/s.dusk", Perspective::ThreeQuarter, 7);
        QVERIFY(isShaded(tree, 136, 163));
        for (int y = 0; y < 150; ++y)
            QVERIFY(!isShaded(tree, 120, y));
    }

    void tagsCountTheSpritesFramesAndNotTheSheets() {
        QCOMPARE(stepsOf("aseprite-tags/a.json", "idle"), (Names{"h 0.ase", "h 2.ase"}));
        QCOMPARE(stepsOf("aseprite-tags/a.json", "run"), (Names{"h 3.ase", "h 4.ase", "h 5.ase"}));
        QCOMPARE(stepsOf("aseprite-tags/b.json", "jump"), (Names{"h 4.ase", "h 5.ase"}));
        QCOMPARE(stepsOf("aseprite-two-files/a.json", "cat_idle"),
                 (Names{"cat 0.ase", "cat 1.ase", "cat 2.ase"}));
        QCOMPARE(stepsOf("aseprite-two-files/a.json", "dog_idle"),
                 (Names{"dog 0.ase", "dog 1.ase", "dog 2.ase"}));
    }

    void aMultipackBringsItsOtherPages() {
        QCOMPARE(stepsOf("multipack/s-0.json", "run"),
                 (Names{"run_1.png", "run_2.png", "run_3.png", "run_4.png"}));
    }

    void framesPackedAtHalfScaleShowAtFullSize() {
        const Image picture = pictureOf(sheetOf("atlas-scale/m.json"));
        std::size_t covered = 0;
        for (std::size_t i = 3; i < picture.rgba.size(); i += 4)
            covered += picture.rgba[i] == 255 ? 1U : 0U;
        QCOMPARE(covered, 2U * 32 * 32);
    }

    void aPackersPivotStaysStillThroughAnAnimation() {
        studio_.write("p.png", filled(16, 8, {255, 0, 0, 255}));
        studio_.write("p.json",
                      R"({"meta": {"image": "p.png"}, "animations": {"go": ["a", "b"]}, "frames": {
            "a": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}, "pivot": {"x": 0, "y": 1}, "duration": 100},
            "b": {"frame": {"x": 8, "y": 0, "w": 4, "h": 4}, "pivot": {"x": 1, "y": 0}, "duration": 100}}})");
        Scene scene = sheetOf("p.json");
        scene.size = {40, 40};
        Sprite sprite;
        sprite.position = Vec2{20, 20};
        showFrame(sprite, scene.sheets, "p", "go");
        scene.layers.back().objects = {sprite};
        for (const auto& [time, box] :
             {std::pair(0.05, Rect{{20, 12}, {28, 20}}), {0.15, Rect{{16, 20}, {20, 24}}}})
            QCOMPARE(worstDifference(pictureOf(scene, {.time = time}),
                                     [area = box](Vec2 p) {
                                         return Rgb{area.contains(p) ? 255.0 : 0, 0, 0};
                                     }),
                     0.0);
    }

    void anAsepriteTilesetOfLdtkIsDrawn() {
        const Image art = loadImage(studio_.path("aseprite-tileset/t.aseprite"));
        const Image picture = pictureOf(mapOf("aseprite-tileset/w.ldtk"));
        QVERIFY(pixelAt(art, 3, 3) != pixelAt(art, 19, 3));
        for (int tile = 0; tile < 6; ++tile)
            QCOMPARE(pixelAt(picture, tile * 16 + 3, 19), pixelAt(art, tile % 2 * 16 + 3, 3));
    }

    void aProjectGivesClassesTheirDefaults() {
        Scene scene = loadScene(studio_.path("class-defaults/s.dusk")).scene;
        const Image picture = pictureOf(synced(scene, readSources(scene.map, scene.sheets)).scene);
        QCOMPARE(pixelAt(picture, 64, 64), pixelAt(picture, 192, 64));
        QCOMPARE_GT(pixelAt(picture, 64, 64)[0], 2 * pixelAt(picture, 64, 64)[1]);
        QCOMPARE(pixelAt(picture, 64, 100)[0], 0);
    }

    void aColourInAClassIsTheSameFromXmlAndJson() {
        for (const char* file : {"class-colour/m.tmx", "class-colour/m.tmj"})
            VERIFY_CONTAINS(
                QString::fromStdString(formatScene(mapOf(file), studio_.path("x.dusk"))),
                R"("#ff8000")");
    }

    void aTilePastItsImageIsAGap() {
        VERIFY_CONTAINS(notesOn(studio_.path("tile-past-image/map.tmx")), "the GID 10");
        const Image picture = pictureOf(mapOf("tile-past-image/map.tmx"));
        QCOMPARE(pixelAt(picture, 72, 8)[3], 255);
        QCOMPARE(pixelAt(picture, 88, 8)[3], 0);
    }

    void anEmbeddedImageIsDrawn() {
        const Image picture = pictureOf(mapOf("embedded-image-layer/m.tmx"));
        QCOMPARE(worstDifference(picture, loadImage(studio_.path("group-blend/t.png"))), 0.0);
    }

    void anAnimationMayBeInProperties() {
        const Image art = loadImage(studio_.path("property-animation/t.png"));
        const Scene scene = mapOf("property-animation/map.tmx");
        QCOMPARE(pixelAt(pictureOf(scene), 2, 2), pixelAt(art, 18, 2));
        QCOMPARE(pixelAt(pictureOf(scene, {.time = 0.7}), 2, 2), pixelAt(art, 34, 2));
        QVERIFY(pixelAt(art, 18, 2) != pixelAt(art, 34, 2));
    }

    void mapsAreAsTheirTiledShowsThem() {
        QCOMPARE(mapOf("hex-1.10.0/1.10.0.tmx").size, (Vec2{40, 224}));
        QCOMPARE(pixelAt(pictureOf(mapOf("group-blend/m.tmx")), 8, 8), (Rgba{0, 255, 0, 255}));
        const Scene scene = mapOf("parallax-origin/m.tmx");
        QCOMPARE(parallaxShift(scene, scene.layers.at(1), {160, 160}, 0), (Vec2{160, 160}));
    }

    void ldtkCutsTilesAtTheLevelsEdgeAndMindsTheirPivot() {
        Scene scene = mapOf("ldtk-edges/spill.ldtk");
        scene.background = Color{0, 0, 0, 0};
        scene.size = {96, 64};
        const Image picture = pictureOf(scene, {.origin = {-16, 0}});
        QCOMPARE(pixelAt(picture, 16, 8), (Rgba{255, 0, 0, 255}));
        QCOMPARE(pixelAt(picture, 15, 8)[3], 0);
        QCOMPARE(pixelAt(picture, 84, 24)[3], 0);
        scene = mapOf("ldtk-edges/pivot.ldtk");
        QCOMPARE(gridOf(scene, "L").bounds().min.y, 8);
    }

    void aJpegNeedsNoEndMarker() {
        const Image image = loadImage(studio_.path("jpeg-without-end/no-eoi.jpg"));
        const Image whole = loadImage(
            studio_.write("whole.jpg", studio_.read("jpeg-without-end/no-eoi.jpg") + "\xff\xd9"));
        QCOMPARE(worstDifference(image, whole), 0.0);
    }

    void aFramePackedAsAPolygonShowsNoNeighbour_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("text");
        QTest::newRow("json") << "mesh.json"
                              << R"({"meta": {"image": "mesh.png"}, "frames": {"a": {
            "frame": {"x": 2, "y": 0, "w": 16, "h": 16}, "verticesUV": [[2, 0], [18, 0], [2, 16], [10, 8]],
            "triangles": [[0, 1, 3], [0, 3, 2]]}}})";
        QTest::newRow("plist") << "mesh.plist"
                               << R"(<plist><dict><key>frames</key><dict><key>a</key><dict>
            <key>textureRect</key><string>{{2,0},{16,16}}</string><key>triangles</key><string>0 1 3 0 3 2</string>
            <key>verticesUV</key><string>2 0 18 0 2 16 10 8</string></dict></dict></dict></plist>)";
    }

    void aFramePackedAsAPolygonShowsNoNeighbour() {
        QFETCH(QString, name);
        QFETCH(QString, text);
        studio_.write("mesh.png", paint(20, 16, [](int, int) { return Rgba{255, 0, 0, 255}; }));
        studio_.write(name.toStdString(), text.toStdString());
        Scene scene = sheetOf(name.toStdString());
        std::get<Sprite>(scene.layers.at(0).objects.at(0)).position = Vec2{8, 8};
        scene.size = {16, 16};
        const Image picture = pictureOf(scene);
        for (int y = 0; y < 16; ++y)
            for (int x = 0; x < 16; ++x)
                QCOMPARE(pixelAt(picture, x, y)[3], x + y <= 15 ? 255 : 0);
    }
};

DUSKLINE_SUITE("cases", CasesTest, QCoreApplication)
#include "cases_test.moc"
