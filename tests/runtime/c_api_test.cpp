#include "tests/support/spy_gl.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <duskline/duskline_c.h>

#include <cstring>

using namespace duskline;
using namespace duskline::test;

namespace {

using OwnedWorld = std::unique_ptr<DusklineWorld, decltype(&dusklineWorldDestroy)>;
using OwnedRenderer = std::unique_ptr<DusklineRenderer, decltype(&dusklineRendererDestroy)>;

constexpr auto townText =
    R"({"format": "duskline", "size": [240, 160], "hour": 17, "background": "#80c0ff", "sky": {"night": "#000000c0"},
    "layers": [{"name": "Ground", "objects": [{"type": "light", "name": "Lamp", "position": [60, 60], "tags": ["fire"], "properties": {"fuel": "oil"}}]}]})";

OwnedWorld loadTown() {
    OwnedWorld world(dusklineWorldCreate(), dusklineWorldDestroy);
    DusklineSource source{};
    source.reader = [](void*, const char* path, DusklineFile* file) {
        return path == std::string_view("town.dusk") &&
               dusklineFileAppend(file, townText, 9) == DusklineOk &&
               dusklineFileAppend(file, townText + 9, std::strlen(townText) - 9) == DusklineOk;
    };
    if (dusklineLoad(world.get(), "town.dusk", &source) != DusklineOk)
        throw std::runtime_error(dusklineWorldMessage(world.get()));
    return world;
}

} // namespace

class CApiTest : public QObject {
    Q_OBJECT

private slots:
    void aGameIsChangedSavedAndRestored() {
        const OwnedWorld owned = loadTown();
        DusklineWorld* world = owned.get();
        DusklineLamps lamps{};
        QCOMPARE(dusklineLampsNear(world, 50, 60, 20, &lamps), DusklineOk);
        QCOMPARE(lamps.count, 1U);
        const DusklineLamp lamp = lamps.items[0];
        DusklineValue value{};
        value.type = DusklineNumberValue;
        value.number = 3;
        QCOMPARE(dusklineSetCustom(world, lamp.light, "fuel", &value), DusklineOk);
        QCOMPARE(dusklineSetTag(world, lamp.light, "fire", false), DusklineOk);
        dusklineSetText(world, lamp.light, "fade",
                        R"({"keys": [{"hour": 4, "value": 40, "ease": "step"}]})");
        dusklineSetDayLength(world, 90);
        DusklineSnapshot snapshot{};
        QCOMPARE(dusklineSnapshot(world, 0, 0, 240, 160, &snapshot), DusklineOk);
        QCOMPARE(
            std::tuple(snapshot.lightCount, snapshot.lights[0].position.x, snapshot.lights[0].fade),
            std::tuple(std::size_t{1}, 60.0, 40.0));
        QCOMPARE(dusklinePutOut(world, &lamp, true), DusklineOk);
        const char* saved = nullptr;
        QCOMPARE(dusklineSave(world, &saved), DusklineOk);

        const OwnedWorld next = loadTown();
        world = next.get();
        QCOMPARE(dusklineRestore(world, "{", nullptr), DusklineBadArgument);
        QCOMPARE(dusklineRestore(world, saved, nullptr), DusklineOk);
        dusklineSnapshot(world, 0, 0, 240, 160, &snapshot);
        QCOMPARE(snapshot.lightCount, 0U);
        DusklineHandle light = 0;
        DusklineKeys keys{};
        dusklineFind(world, "Lamp", &light);
        dusklineCustom(world, light, "fuel", &value);
        QCOMPARE(value.number, 3.0);
        dusklineKeys(world, light, "fade", &keys);
        QCOMPARE(
            std::tuple(keys.count, keys.items[0].value.number, std::string(keys.items[0].ease)),
            std::tuple(std::size_t{1}, 40.0, std::string("step")));
        QCOMPARE(dusklineReset(world, light, "fade"), DusklineOk);
        dusklineKeys(world, light, "fade", &keys);
        QCOMPARE(keys.count, 0U);

        DusklineSource source{};
        source.text = townText;
        source.textSize = std::strlen(townText);
        double dayLength = 0;
        dusklineLoad(world, "town.dusk", &source);
        dusklineDayLength(world, &dayLength);
        QCOMPARE(dayLength, 90.0);
    }

    void itsCameraTurnsWithNoContext() {
        const OwnedRenderer renderer(dusklineRendererCreate(nullptr), dusklineRendererDestroy);
        DusklineShot shot{};
        shot.zoom = 2;
        shot.target.width = shot.target.height = 100;
        DusklinePoint point{};
        const char* glsl = nullptr;
        dusklineSetRotation(renderer.get(), 90);
        QCOMPARE(dusklineToScene(renderer.get(), &shot, 70, 50, &point), DusklineOk);
        QCOMPARE(std::pair(point.x, point.y), std::pair(0.0, 10.0));
        dusklineToScreen(renderer.get(), &shot, point.x, point.y, &point);
        QCOMPARE(std::pair(point.x, point.y), std::pair(70.0, 50.0));
        QCOMPARE(dusklineLightFieldGlsl(renderer.get(), &glsl), DusklineOk);
        QCOMPARE(std::string(glsl), Renderer::lightFieldGlsl());
    }

    void aGamePlaysThroughIt() {
        const OwnedWorld owned = loadTown();
        DusklineWorld* world = owned.get();
        DusklineHandle lamp = 0;
        DusklineHandles handles{};
        DusklineValue value{};
        QCOMPARE(dusklineFind(world, "Lamp", &lamp), DusklineOk);
        QCOMPARE(dusklineTagged(world, "fire", &handles), DusklineOk);
        QCOMPARE(std::vector(handles.items, handles.items + handles.count), std::vector{lamp});
        QCOMPARE(dusklineCustom(world, lamp, "fuel", &value), DusklineOk);
        QCOMPARE(std::pair(value.type, std::string(value.text)),
                 std::pair(int(DusklineTextValue), std::string("oil")));
        QCOMPARE(dusklineSetText(world, lamp, "color", "#00ff00"), DusklineOk);
        QCOMPARE(dusklineGet(world, lamp, "color", &value), DusklineOk);
        QCOMPARE(std::tuple(value.type, value.color.r, value.color.g),
                 std::tuple(int(DusklineColorValue), 0.0F, 1.0F));
        QCOMPARE(dusklineSet(world, 0, "background", &value), DusklineOk);

        DusklineTexts moments{};
        DusklineClock clock{};
        dusklineSetDayLength(world, 24);
        QCOMPARE(dusklineAdvance(world, 14, &moments), DusklineOk);
        QCOMPARE(std::vector<std::string>(moments.items, moments.items + moments.count),
                 (std::vector<std::string>{"dusk", "dawn"}));
        QCOMPARE(dusklineReload(world, nullptr, 0), DusklineOk);
        dusklineClock(world, &clock);
        QCOMPARE(std::pair(clock.hour, clock.time), std::pair(7.0, 14.0));

        const std::array<DusklinePoint, 2> wall{{{0, -90}, {0, 90}}};
        double before = 0;
        double after = 0;
        dusklineBrightness(world, 100, 60, 0, &before);
        QCOMPARE(dusklineAddOccluder(world, 80, 60, wall.data(), wall.size(), 0, nullptr),
                 DusklineOk);
        dusklineBrightness(world, 100, 60, 0, &after);
        QCOMPARE_GT(before, 0.9);
        VERIFY_NEAR(after, 1 - 0xc0 / 255.0, 1e-3);
    }

    void manyPointsAreMeasuredAtOnce() {
        const OwnedWorld world = loadTown();
        const std::array<DusklinePoint, 2> points{{{60, 60}, {900, 60}}};
        std::array<double, 2> levels{};
        std::array<DusklineColor, 2> lights{};
        QCOMPARE(dusklineBrightnessAtEach(world.get(), points.data(), 2, 0, levels.data()),
                 DusklineOk);
        QCOMPARE(dusklineLightAtEach(world.get(), points.data(), 2, 0, lights.data()), DusklineOk);
        QCOMPARE_GT(levels[0], 0.9);
        VERIFY_NEAR(levels[1], 1 - 0xc0 / 255.0, 1e-3);
        VERIFY_NEAR(lights[1].g, levels[1], 1e-3);
        QCOMPARE(dusklineBrightnessAtEach(world.get(), nullptr, 0, 0, nullptr), DusklineOk);
        QCOMPARE(dusklineLightAtEach(world.get(), points.data(), 2, 0, nullptr),
                 DusklineBadArgument);
    }

    void aRendererIsPreparedAndTimedAndKeepsNoState() {
        Studio studio;
        const OwnedWorld world = loadTown();
        const OwnedRenderer renderer(dusklineRendererCreate(SpyGl::load), dusklineRendererDestroy);
        DusklineShot shot{};
        shot.centre = {120, 80};
        shot.zoom = 1;
        shot.target = {240, 160, studio.canvas.clear(240, 160).framebuffer, 0, 0};
        QCOMPARE(dusklinePrepare(renderer.get(), world.get(), &shot), DusklineOk);
        dusklineRestoreState(renderer.get(), false);
        SpyGl::programsLinked = SpyGl::stateQueries = 0;
        DusklinePassTimes times{};
        QCOMPARE(dusklineProfile(renderer.get(), world.get(), &shot, &times), DusklineOk);
        QCOMPARE(std::pair(SpyGl::programsLinked, SpyGl::stateQueries), std::pair(0, 0));
        QVERIFY(std::ranges::any_of(std::span(times.items, times.count), [](DusklinePassTime pass) {
            return pass.name == std::string_view("lights") && pass.milliseconds > 0;
        }));
        QCOMPARE_GT(pixelAt(studio.canvas.read(), 60, 60)[2], 240);
    }

    void eachKindOfFailureHasItsCodeAndItsWords() {
        const OwnedWorld owned = loadTown();
        DusklineWorld* world = owned.get();
        DusklineHandle torch = 0;
        QCOMPARE(dusklineFind(world, "Moon", &torch), DusklineNotFound);
        VERIFY_CONTAINS(dusklineWorldMessage(world), "Moon");
        dusklineAddLight(world, 0, 0, "Torch", 0, &torch);
        QCOMPARE(dusklineSetNumber(world, torch, "fade", -1), DusklineBadArgument);
        QCOMPARE(dusklineSetNumber(world, torch, nullptr, 1), DusklineBadArgument);
        QCOMPARE(dusklineAdd(world, "{", 0, nullptr), DusklineBadArgument);
        QCOMPARE(dusklinePosition(world, torch, nullptr), DusklineBadArgument);
        QCOMPARE(dusklineLoad(world, "/no/such.dusk", nullptr), DusklineBadFile);
        VERIFY_CONTAINS(dusklineWorldMessage(world), "/no/such.dusk: no such file");
        QCOMPARE(dusklineRemove(world, torch), DusklineOk);
        QVERIFY(!dusklineHas(world, torch));
        QCOMPARE(dusklineSetPosition(world, torch, 0, 0), DusklineStaleHandle);
        QCOMPARE(dusklineSetHour(nullptr, 1), DusklineBadArgument);
        QCOMPARE(dusklineSetHour(OwnedWorld(dusklineWorldCreate(), dusklineWorldDestroy).get(), 1),
                 DusklineBadArgument);

        DusklineSource throwing{};
        throwing.reader = [](void*, const char*, DusklineFile*) -> bool { throw 7; };
        QCOMPARE(dusklineLoad(world, "a.dusk", &throwing), DusklineBadFile);
        const OwnedRenderer blind(
            dusklineRendererCreate([](const char*) -> void* { return nullptr; }),
            dusklineRendererDestroy);
        const DusklineShot shot{{}, 1, {4, 4, 0, 0, 0}, 0, false, false, false};
        QCOMPARE(dusklineDraw(blind.get(), world, &shot), DusklineGraphicsFailure);
        VERIFY_CONTAINS(dusklineRendererMessage(blind.get()), "no OpenGL context");
    }

    void itDrawsWhatTheCppInterfaceDraws() {
        Studio studio;
        const OwnedWorld world = loadTown();
        const OwnedRenderer renderer(dusklineRendererCreate([](const char* name) {
                                         return HeadlessContext::loader()(name);
                                     }),
                                     dusklineRendererDestroy);
        const World twin = World::fromText(townText);
        const Camera camera{{100, 70}, 2};
        Target target = studio.canvas.clear(240, 160);
        studio.renderer.draw(twin, camera, target);
        studio.renderer.drawLightOver(twin, camera, target);
        studio.renderer.drawVortex({studio.renderer.lightMap(twin, camera, 240, 160).light},
                                   {90, 0.4}, {50, 50, target.framebuffer});
        const Image expected = studio.canvas.read();

        target = studio.canvas.clear(240, 160);
        const DusklineShot shot{{100, 70}, 2,    {240, 160, target.framebuffer, 0, 0}, 0, false,
                                false,     false};
        DusklineLightMap map{};
        QCOMPARE(dusklineDraw(renderer.get(), world.get(), &shot), DusklineOk);
        QCOMPARE(dusklineDrawLightOver(renderer.get(), world.get(), &shot, 0), DusklineOk);
        QCOMPARE(dusklineLightMap(renderer.get(), world.get(), &shot, 0, &map), DusklineOk);
        const DusklineTexture texture{map.light, false, true};
        const DusklineTwist twist{90, 0.4, {0.5, 0.5}, false};
        const DusklineTarget corner{50, 50, target.framebuffer, 0, 0};
        QCOMPARE(dusklineDrawVortex(renderer.get(), &texture, &twist, &corner), DusklineOk);
        QVERIFY(studio.canvas.read() == expected);
        QCOMPARE(dusklineDrawLayers(renderer.get(), world.get(), 999, 0, &shot),
                 DusklineStaleHandle);
    }
};

DUSKLINE_SUITE("c_api", CApiTest, QCoreApplication)
#include "c_api_test.moc"
