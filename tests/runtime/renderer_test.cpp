#include "base/files.h"
#include "image/resample.h"
#include "runtime/scene_renderer.h"
#include "scene/scene_file.h"
#include "scene/walk.h"
#include "tests/support/maps.h"
#include "tests/support/samples.h"
#include "tests/support/spy_gl.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

class RendererTest : public QObject {
    Q_OBJECT

    World lawn(const QString& more = {}) {
        studio_.write("art.png", paint(63, 48, [](int x, int y) {
                          return Rgba{x * 4, y * 5, 200, 255};
                      }));
        return World(studio_.write(
            "lawn.dusk",
            sceneText(R"("size": [63, 48], "sky": {"night": "#000000ff"})", R"(
            {"type": "sprite", "image": "art.png", "origin": [0, 0]},
            {"type": "light", "name": "Lamp", "position": [10, 10], "glare": 4, "fade": 4})" +
                                                                                more)));
    }

    Studio studio_;

private slots:
    void movedAndAddedLightsShowInTheNextFrame() {
        World world = lawn();
        QCOMPARE(pixelAt(studio_.draw(world), 10, 10)[2], 200);
        world.setPosition(world.find("Lamp").value(), {50, 10});
        world.set(world.addLight({30, 45}), "fade", 1.0);
        const Image image = studio_.draw(world);
        QCOMPARE(pixelAt(image, 10, 10)[2], 0);
        QCOMPARE(pixelAt(image, 50, 10)[2], 200);
        QCOMPARE(pixelAt(image, 30, 40)[2], 200);
    }

    void theCameraAndTheTargetRectanglePlaceThePicture() {
        const World world = lawn();
        Target target = studio_.canvas.clear(40, 40);
        target = {20, 10, target.framebuffer, 5, 30};
        studio_.renderer.draw(world, {{30, 20}, 2}, target, {.unlit = true});
        const Image image = studio_.canvas.read();
        QCOMPARE(pixelAt(image, 5, 1), (Rgba{25 * 4, 18 * 5, 200, 255}));
        QCOMPARE(pixelAt(image, 4, 1)[3], 0);
        QCOMPARE(pixelAt(image, 5, 10)[3], 0);
    }

    void drawCallsDoNotGrowAndWhatIsOffScreenIsNotSent_data() { addTechniqueRows(); }
    void drawCallsDoNotGrowAndWhatIsOffScreenIsNotSent() {
        QFETCH(Technique, technique);
        const auto cost = [&](int count, int x) {
            Renderer counted(SpyGl::load);
            const QString pair = R"(, {"type": "sprite", "image": "art.png", "position": [%1, 0]},
                                      {"type": "light", "position": [%1, 0]})";
            SpyGl::drawCalls = SpyGl::vertices = 0;
            counted.draw(lawn(pair.arg(x).repeated(count)), {{31.5, 24}},
                         studio_.canvas.clear(63, 48), {Quality::Medium, technique});
            return std::pair(SpyGl::drawCalls, SpyGl::vertices);
        };
        QCOMPARE(cost(500, 0).first, cost(20, 0).first);
        // Smooth lights are summed apart, and where only they fall is resolved apart.
        QCOMPARE(cost(20, 0).first, cost(1, 0).first + (technique == Technique::Grid ? 1 : 2));
        QCOMPARE_GT(cost(500, 0).second, cost(1, 0).second);
        QCOMPARE(cost(500, 1000), cost(0, 0));
    }

    // What is in view decides which passes run, and how far past the view they draw.
    void anyPartOfASampleIsThatPartOfTheWhole() {
        Dice dice(11);
        for (const char* sample : {"village/village", "dungeon/dungeon", "harbour/harbour-lit",
                                   "keep/keep-lit", "street/street"}) {
            World world(DUSKLINE_SOURCE_DIR "/resources/samples/" + std::string(sample) + ".dusk");
            for (const double hour : {12.0, 22.0}) {
                const Image whole = studio_.draw(world, {.hour = hour});
                for (int part = 0; part < 6; ++part) {
                    const auto left = int(dice.between(0, whole.width - stageSize.x));
                    const auto top = int(dice.between(0, whole.height - stageSize.y));
                    studio_.renderer.draw(
                        world,
                        {.centre = Vec2{double(left), double(top)} + stageSize / 2,
                         .parallaxCentre = world.size() / 2,
                         .wholeSize = world.size()},
                        studio_.canvas.clear(int(stageSize.x), int(stageSize.y)),
                        {testedQuality()});
                    const double likeness =
                        psnr(studio_.canvas.read(),
                             cropped(whole, left, top, int(stageSize.x), int(stageSize.y)));
                    QVERIFY2(likeness > 40, qPrintable(QString("%1 at %2, from %3, %4: %5 dB")
                                                           .arg(sample)
                                                           .arg(hour)
                                                           .arg(left)
                                                           .arg(top)
                                                           .arg(likeness)));
                }
            }
        }
    }

    void whatIsOffCostsNoDrawCalls() {
        Renderer counted(SpyGl::load);
        World world = lawn();
        const Handle lamp = world.find("Lamp").value();
        const auto calls = [&](double step = 1) {
            world.setPosition(lamp, world.position(lamp) + Vec2{step, 0});
            SpyGl::drawCalls = 0;
            counted.draw(world, {{31.5, 24}}, studio_.canvas.clear(63, 48));
            return SpyGl::drawCalls;
        };
        QCOMPARE(calls(), 3); // The lights, the light map and the sprite.
        world.set({}, "grade.saturation", 0.5);
        world.set({}, "sun.enabled", true);
        QCOMPARE(calls(), 3);
        QCOMPARE(calls(0), 1); // Light that has not changed is not drawn again.
        world.set({}, "bloom.strength", 1.0);
        QCOMPARE_GT(calls(), 3);
    }

    void anyValidSceneDrawsTheSameWhateverWasDrawnBefore() {
        const std::string image =
            toUtf8(studio_.write("any.png", paint(9, 7, [](int x, int y) {
                                     return Rgba{x * 20, y * 30, 230, 100 + x * y * 3};
                                 })));
        const std::string table = toUtf8(studio_.write("table.png", noise(64, 8)));
        std::vector<std::pair<World, Image>> drawn;
        const auto shotOf = [](std::size_t seed) {
            return Shot{{Quality(seed % 3), Technique(seed % 2)},
                        0.05 + double(seed % 4) * 0.02,
                        7.5,
                        {},
                        {-500, -500}};
        };
        for (unsigned seed = 0; seed < 8; ++seed) {
            Dice dice(seed);
            Scene scene = sceneWithEveryType();
            forEachRecord(scene, [&](Id, Record record) {
                for (const Property& row : record.table->rows)
                    if (row.key != "visible" && row.key != "size" &&
                        (row.isPath() || dice.below(3) > 0))
                        record.set(row, otherValue(row, dice, dice.below(2) == 0, image));
            });
            for (Object& object : scene.layers[0].objects) {
                if (auto* zone = std::get_if<Zone>(&object))
                    zone->lut = table;
                if (auto* lut = std::get_if<Lut>(&object))
                    lut->file = table;
            }
            Sheet sheet;
            sheet.images = {{image}};
            sheet.tileSize = {3, 3};
            sheet.columns = 3;
            sheet.count = 6;
            scene.sheets = {{"walls", Shared(sheet)}, {"灯", Shared(sheet)}};
            auto& sprite = std::get<Sprite>(scene.layers[0].objects[0]);
            sprite.sheet = sprite.sheet.empty() ? "" : "walls";
            sprite.frame = "4";
            saveScene(scene, studio_.path("any.dusk"));
            World world(studio_.path("any.dusk"));
            Image picture = studio_.draw(world, shotOf(seed));
            drawn.emplace_back(std::move(world), std::move(picture));
        }
        for (std::size_t seed = drawn.size(); seed-- > 0;)
            QVERIFY(studio_.draw(drawn[seed].first, shotOf(seed)) == drawn[seed].second);
    }

    void tenThousandFramesOfOneSheetAreOneDrawCall() {
        studio_.write("sheet.png", noise(256, 256));
        Dice dice(3);
        QStringList sprites;
        for (int i = 0; i < 10'000; ++i)
            sprites
                << QString(
                       R"({"type": "sprite", "sheet": "s", "frame": %1, "position": [%2, %3], "scale": %4, "opacity": %5})")
                       .arg(dice.below(256))
                       .arg(dice.between(0, 240))
                       .arg(dice.between(0, 160))
                       .arg(dice.between(0.2, 1.5))
                       .arg(i % 2 == 0 ? 1 : 0.5);
        const World world(studio_.write(
            "many.dusk",
            sceneText(
                R"("sheets": {"s": {"images": [{"file": "sheet.png"}], "tile_size": [16, 16], "columns": 16, "count": 256}})",
                sprites.join(','))));
        Renderer counted(SpyGl::load);
        SpyGl::drawCalls = SpyGl::vertices = 0;
        counted.draw(world, {stageSize / 2}, studio_.canvas.clear(240, 160));
        QCOMPARE(std::pair(SpyGl::drawCalls, SpyGl::vertices), std::pair(1, 60'000));
    }

    void aSpriteLooksTheSameWhateverSharesItsDrawCall() {
        QStringList sprites;
        for (unsigned i = 0; i < 12; ++i) {
            studio_.write("own" + std::to_string(i) + ".png",
                          noise(i < 6 ? 15 : 500, i < 6 ? 12 : 400, i + 1));
            sprites
                << QString(
                       R"({"type": "sprite", "image": "own%1.png", "position": [%2, %3], "scale": %4, "filter": "%5"})")
                       .arg(i)
                       .arg(20 + i % 6 * 40)
                       .arg(i < 6 ? 40 : 120)
                       .arg(i < 6 ? 0.3 + i * 0.4 : 0.01 * i - 0.04)
                       .arg(i % 2 == 0 ? "nearest" : "linear");
        }
        const Image together = studio_.drawOnFloor(sprites.join(','), {}, R"("sky": {})");
        for (int i = 0; i < 12; ++i) {
            const Image alone = studio_.drawOnFloor(sprites[i], {}, R"("sky": {})");
            for (int y = i / 6 * 80; y < i / 6 * 80 + 80; ++y)
                for (int x = i % 6 * 40; x < i % 6 * 40 + 40; ++x)
                    VERIFY_NEAR(alone.pixel(x, y)[1], together.pixel(x, y)[1], 1);
        }
    }

    // The editor draws with no index.
    void theIndexLeavesOutNothingThatShows() {
        studio_.write("bit.png", noise(20, 12));
        for (unsigned seed = 0; seed < 4; ++seed) {
            Dice dice(seed);
            const auto point = [&] {
                return QString("[%1, %2]")
                    .arg(dice.between(-900, 900))
                    .arg(dice.between(-900, 900));
            };
            const auto keyed = [](const QString& a, const QString& b) {
                return QString(R"({"keys": [{"hour": 0, "value": %1}, {"hour": 12, "value": %2}]})")
                    .arg(a, b);
            };
            const QStringList kinds{
                R"("light", "fade": )" + keyed("10", "300"),
                R"("light", "shape": "line", "length": 400)",
                R"("occluder", "shape": "box", "height": 150)",
                R"("occluder", "shape": "circle", "radius": )" + keyed("1", "60"),
                R"("black_hole", "radius": 50)",
                R"("sprite", "image": "bit.png", "scale": 3, "origin": [4, -2], "rotation": 30, "flip_x": true)",
                R"("sprite", "image": "bit.png", "shadow": {"outline": [[0, 0], [200, 0], [200, 9]]})"};
            QStringList objects;
            for (int i = 0; i < 420; ++i)
                objects << QString(R"({"type": %1, "position": %2})")
                               .arg(kinds[i % kinds.size()],
                                    i % 3 == 0 ? keyed(point(), point()) : point());
            World world(studio_.write(
                "wide.dusk",
                sceneText(
                    R"("size": [240, 160], "background": "#ffffff", "sky": {"night": "#00000090"}, "sun": {"enabled": true})",
                    objects.join(','))));
            QVERIFY(world.warnings().empty() || !world.warnings()[0].ends_with("no effect"));
            const Scene scene = loadScene(studio_.path("wide.dusk")).scene;
            Assets assets;
            assets.loadFor(scene);
            const Shot shot{.hour = dice.between(7, 17), .origin = {dice.between(-300, 300), 0}};
            const Image indexed = studio_.draw(world, shot);
            SceneRenderer(HeadlessContext::loader())
                .draw(scene, assets, {{shot.origin, 1, 240, 160}, *shot.hour, 0, shot.options},
                      studio_.canvas.clear(240, 160));
            QCOMPARE_LE(worstDifference(indexed, studio_.canvas.read()), 1);
        }
    }

    void misuseIsExplained() {
        const World world = lawn();
        const World dataOnly(studio_.path("lawn.dusk"), Load::DataOnly);
        const Target target = studio_.canvas.clear(4, 4);
        VERIFY_CONTAINS(errorOf([&] { studio_.renderer.draw(dataOnly, {}, target); }), "DataOnly");
        VERIFY_CONTAINS(errorOf([&] { studio_.renderer.draw(world, {{}, 0}, target); }), "zoom");
        VERIFY_CONTAINS(errorOf([] { Renderer([](const char*) { return nullptr; }); }),
                        "no OpenGL context");
    }
};

DUSKLINE_SUITE("renderer", RendererTest, QCoreApplication)
#include "renderer_test.moc"
