#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "scene/scene_file.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

// version2/everything.dusk uses each key that version 1 lacks, but for those of a project's level,
// which are in version2/level.dusk.
using namespace duskline;
using namespace duskline::test;

class Version2Test : public QObject {
    Q_OBJECT

    Scene everything() {
        return loadScene(scratch_.write("everything.dusk",
                                        readFile(DUSKLINE_SOURCE_DIR
                                                 "/tests/scene/version2/everything.dusk",
                                                 limits::sceneFileBytes)))
            .scene;
    }

    Scratch scratch_;

private slots:
    void everyKeyIsReadAndSaved() {
        const Scene scene = everything();
        const Sheet& walls = *scene.sheets.at("walls");
        QCOMPARE(decodeImage(*walls.images.at(0).data, {}).width, 64);
        QCOMPARE(walls.images.at(1).scale, 0.5);
        QCOMPARE(walls.pivotOf(1), (Vec2{0.25, 1}));
        QVERIFY(walls.tile(1).mask == (Rings{{{16, 0}, {32, 0}, {16, 16}}}));
        QCOMPARE(scene.sheets.at("hero")->images.at(0).file,
                 toUtf8(scratch_.path("art/hero.aseprite#frames")));
        QVERIFY(std::get<Tiles>(scene.layers[0].objects.at(1)).grid->layout().clip ==
                (Rect{{}, {24, 16}}));
        QVERIFY(scene.map.value().departures ==
                (std::vector<Departure>{{4}, {5, false, true, true, 1, 2}}));
        saveScene(scene, scratch_.path("everything.dusk"));
        QVERIFY(loadScene(scratch_.path("everything.dusk")).scene == scene);
    }

    void thoseOfDepthAreRead() {
        const Scene scene = everything();
        const std::vector<Object>& objects = scene.layers[0].objects;
        QVERIFY(scene.perspective == Perspective::Isometric);
        QCOMPARE(scene.environment.sun.tint.at(0), 0.5);
        QCOMPARE(scene.environment.moon.tint.at(0), 0.25);
        const auto& standing = std::get<Sprite>(objects.at(2));
        QVERIFY(standing.stands && standing.normalFromArt);
        QVERIFY(static_cast<const Stance&>(standing) == (Stance{ThingShape::Round, 2, 12, 30}));
        QCOMPARE(std::get<Sprite>(objects.at(3)).fromTiles->sheet, "walls");
        QCOMPARE(std::get<Sprite>(objects.at(3)).tilesSize, (Vec2{32, 16}));
        const auto& polygon = std::get<Light>(objects.at(4));
        QVERIFY(polygon.shape == LightShape::Polygon && pointCount(polygon.points) == 3);
        QVERIFY((std::array{polygon.tint.at(0), polygon.source.at(0), polygon.halo.at(0),
                            polygon.haloRadius.at(0)}) == (std::array{0.75, 0.5, 0.25, 20.0}));
        const auto& window = std::get<Light>(objects.at(5));
        QVERIFY(window.forEach ==
                (Selector{.active = true, .image = "hut.png", .wholeThings = true}));
        QVERIFY(pointCount(window.glowArea) == 3 && window.glowStrength == Animated(0.5));
        QVERIFY(std::get<Occluder>(objects.at(6)).passes.at(0) == (Color{1, 0, 0}));
        const auto& rule = std::get<ThingRule>(objects.at(7));
        QVERIFY(static_cast<const Stance&>(rule) == (Stance{ThingShape::Block, -1, 8, 24}));
        QVERIFY(rule.size == (Vec2{16, 32}) && rule.joins.tiles.contains(1) && rule.splits);
    }

    void thoseOfDaylightAreRead() {
        const Scene scene = everything();
        const Layer& layer = scene.layers[0];
        const Sky& sky = scene.environment.sky;
        QCOMPARE(formatColor(sky.underground.at(0)), "#102030");
        QVERIFY(sky.isIndoors);
        QVERIFY((std::array{sky.bounce.at(0), sky.reach, sky.shafts.at(0)}) ==
                (std::array{0.5, 128.0, 0.25}));
        const auto color = [](const char* text) { return parseColor(text).value(); };
        QVERIFY(scene.environment.skybox ==
                (Skybox{true, color("#0000ff"), color("#00ff00"), color("#ff000080"), 0.5, 1.0,
                        0.25, color("#808080"), -2, 0.75}));
        QVERIFY(scene.openEdges == (OpenEdges{false, false, false}));
        QVERIFY(layer.backdrop && layer.distance == Animated(0.5));
        QVERIFY(std::get<Tiles>(layer.objects.at(1)).skyTiles.tiles.contains(1));
        QCOMPARE(std::get<Light>(layer.objects.at(8)).beam.at(0), 0.5);
        QVERIFY(std::get<Occluder>(layer.objects.at(9)).shape == OccluderShape::Art);
        const auto& yard = std::get<Zone>(layer.objects.at(10));
        QVERIFY(!yard.roofed && yard.daylight == Animated(0.5));
        QCOMPARE(std::get<Zone>(layer.objects.at(11)).daylight.at(0), 1.0);
    }

    void thoseOfWeatherWaterAndStatesAreRead() {
        const Scene scene = everything();
        const std::vector<Object>& objects = scene.layers[0].objects;
        QVERIFY(scene.environment.weather ==
                (Weather{-30.0, 0.1, 0.2, 0.3, 0.4, Color{1, 0, 0}, 9.0, 0.5, 0.6, 2}));
        const auto& water = std::get<Water>(objects.at(12));
        QVERIFY(water.art.tiles.contains(1) && water.key == Animated(Color{0, 0, 1}) &&
                water.color.at(0).g == 1);
        QVERIFY((std::array{water.ripple.at(0), water.reflection.at(0), water.glint.at(0)}) ==
                (std::array{0.1, 0.2, 0.3}));
        QCOMPARE(std::get<Lut>(objects.at(13)).file, toUtf8(scratch_.path("art/look.cube")));
        QCOMPARE(std::get<Zone>(objects.at(14)).lut, toUtf8(scratch_.path("art/cave.png")));
        const auto& sprite = std::get<Sprite>(objects.at(15));
        const auto& portal = std::get<Vortex>(sprite.effects.at(0));
        QVERIFY((std::array{sprite.sway.at(0), portal.light.at(0), portal.sparks.at(0)}) ==
                (std::array{0.5, 2.0, 3.0}));
        QVERIFY(*std::get<Light>(objects.at(17)).emitter ==
                (Emitter{ParticleKind::Smoke, 2.0, 3.0}));

        const State& winter = scene.states.at(0);
        QVERIFY(winter.fadeIn == 1 && winter.fadeOut == 3 && winter.changes.size() == 5);
        QCOMPARE(std::get<std::string>(winter.changes[1].value),
                 toUtf8(scratch_.path("art/winter.cube")));
        QVERIFY(winter.changes[2].subject == (Subject{.id = 19, .effect = 0}) &&
                winter.changes[2].scales);
        QVERIFY(winter.changes[3].subject ==
                (Subject{.kind = Subject::Kind::Tag, .name = "street"}));
        const State& cue = scene.states.at(1);
        QVERIFY(cue.length == 40 && cue.holds && cue.events.at("pop") == 30);
        QCOMPARE(std::get<Animated<double>>(cue.changes.at(0).value).keys().back().hour, 30);
    }

    void aZoneOfVersion1LetsNoSunInAndIsSavedAsItWas() {
        const Scene scene =
            parseScene(
                R"({"format": "duskline", "version": 1, "layers": [{"objects": [{"type": "zone"}]}]})",
                "/a.dusk")
                .scene;
        QCOMPARE(std::get<Zone>(scene.layers[0].objects[0]).daylight.at(0), 0.0);
        const QString saved = QString::fromStdString(formatScene(scene, "/a.dusk"));
        QVERIFY(saved.contains(R"("version": 1)") && !saved.contains("daylight"));
    }

    void aSceneSaysVersion2OnlyIfItNeedsIt() {
        const Scene all = everything();
        const auto versionWith = [&](const std::function<void(Scene&)>& add) {
            Scene scene;
            add(scene);
            return formatScene(scene, scratch_.path("a.dusk")).find(R"("version": 2)") !=
                           std::string::npos
                       ? 2
                       : 1;
        };
        QCOMPARE(versionWith([](Scene& scene) { scene.layers.emplace_back().objects = {Light()}; }),
                 1);
        QCOMPARE(versionWith([&](Scene& scene) { scene.states = {all.states[1]}; }), 2);
        QCOMPARE(versionWith([&](Scene& scene) { scene.map = all.map; }), 2);
        for (const Object& object : all.layers[0].objects)
            QCOMPARE(
                versionWith([&](Scene& scene) { scene.layers.emplace_back().objects = {object}; }),
                2);
        for (const auto& sheet : all.sheets)
            QCOMPARE(versionWith([&](Scene& scene) { scene.sheets.insert(sheet); }), 2);
    }
};

DUSKLINE_SUITE("version2", Version2Test, QCoreApplication)
#include "version2_test.moc"
