#include "exchange/sync/linking.h"
#include "exchange/sync/sync.h"
#include "frame/checks/asset_problems.h"
#include "frame/standing/map_source.h"
#include "scene/scene_file.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"
#include "tests/support/town.h"

using namespace duskline;
using namespace duskline::test;

class ThingsTest : public QObject {
    Q_OBJECT

    struct Found {
        Vec2 foot;
        ThingShape shape;
        Rect box;
    };

    Scene sceneOf(const Town& town, const QString& objects = {}) {
        Scene scene = imported(town.writeTo(studio_));
        scene.perspective = Perspective::ThreeQuarter;
        Layer own = parseScene(sceneText({}, objects), studio_.path("a.dusk")).scene.layers[0];
        own.id = 100;
        for (Object& object : own.objects)
            entityOf(object).id += 100;
        scene.layers.push_back(std::move(own));
        return scene;
    }

    /// From left to right.
    static std::vector<Found> standingIn(const Scene& scene) {
        Assets assets;
        assets.loadFor(scene);
        std::vector<Found> found;
        const auto things = thingsOf(scene, assets);
        for (const MapThings::Thing& thing : things->things())
            if (thing.figure)
                found.push_back({thing.foot(), thing.figure->form(), thing.box});
        std::ranges::sort(found, {},
                          [](const Found& each) { return std::pair(each.foot.x, each.foot.y); });
        return found;
    }

    Studio studio_;

private slots:
    void whatIsPaintedAcrossTilesAndLayersIsOneThingOnItsFoot() {
        for (unsigned seed = 0; seed < 20; ++seed) {
            Dice dice(seed);
            Town town;
            std::vector<std::pair<Vec2, bool>> planted; // With whether it is a house.
            for (int column = 0; column + 5 <= Town::columns; column += 5) {
                for (int row = 0; row + 5 <= Town::rows; row += 5) {
                    const int down = int(dice.below(2));
                    if (const std::size_t kind = dice.below(3); kind == 0)
                        planted.emplace_back(town.addHouse(column, row + down), true);
                    else if (kind == 1)
                        planted.emplace_back(town.addTree(column + int(dice.below(3)), row + down),
                                             false);
                }
            }
            const std::vector<Found> found = standingIn(sceneOf(town));
            QCOMPARE(found.size(), planted.size());
            for (const auto& each : planted)
                QVERIFY(std::ranges::any_of(found, [&](const Found& thing) {
                    return thing.foot == each.first &&
                           thing.shape == (each.second ? ThingShape::Block : ThingShape::Round);
                }));
        }
    }

    void aMapThatAGameEditsStandsAsItWouldAtLoad() {
        Town town;
        town.addHouse(3, 2);
        town.addTree(9, 3);
        town.addTree(14, 8);
        saveScene(sceneOf(town, R"({"type": "light", "position": [140, 130], "shadows": true})"),
                  studio_.path("town.dusk"));
        World played(studio_.path("town.dusk"));
        played.set({}, "sun.enabled", true);
        Dice dice(4);
        for (int edit = 0; edit < 12; ++edit) {
            (void)studio_.draw(played);
            const Handle layer = played.objects("tiles").at(1 + dice.below(2));
            const auto anyPlace = [&] { return Vec2{dice.between(48, 176), dice.between(32, 96)}; };
            const Vec2 from = anyPlace();
            played.setTile(layer, anyPlace(), played.tileAt(layer, from));
            World loaded(studio_.path("town.dusk"));
            (void)loaded.restore(played.save());
            QCOMPARE_LE(worstDifference(studio_.draw(played, {.hour = 17}),
                                        studio_.draw(loaded, {.hour = 17})),
                        1);
        }
    }

    // Kept maps reach past the view, so they hold a part of it before it can be seen.
    void aTallThingThatScrollsIntoViewIsLitToItsTop() {
        Town town;
        town.addTorch(2, 5);
        town.addHouse(10, 3);
        saveScene(sceneOf(town, R"({"type": "light", "position": [157, 66], "height": 60,
                                    "glare": 20, "fade": 2, "shadows": false})"),
                  studio_.path("town.dusk"));
        World world(studio_.path("town.dusk"));
        world.set({}, "sky.ambient", Color{0.1F, 0.1F, 0.1F});
        const auto drawn = [&](Renderer& renderer, double right) {
            renderer.setCharacters({}, world.layers().back()); // So all layers share their chunks.
            renderer.draw(world, {{right - 96, 80}}, studio_.canvas.clear(192, 160));
            return studio_.canvas.read();
        };
        Renderer panning(HeadlessContext::loader());
        for (int right = 120; right < 200; right += 4)
            drawn(panning, right);
        Renderer fresh(HeadlessContext::loader());
        QCOMPARE_LE(worstDifference(drawn(panning, 200), drawn(fresh, 200)), 1);
    }

    void aTileCastsItsPresentFrameUnlessThatHardlyDiffers() {
        // A post, the same without its tip, and its lower half.
        studio_.write(
            "tiles.png", paint(48, 16, [](int x, int y) {
                const int top = std::array{0, 1, 8}.at(std::size_t(x / 16));
                return x % 16 > 3 && x % 16 < 12 && y >= top ? Rgba{90, 60, 30, 255} : Rgba();
            }));
        Scene scene = imported(studio_.write(
            "post.tmx",
            tmx(1, 1,
                inlineTileset(R"(<tile id="0"><animation><frame tileid="0" duration="1000"/>
                <frame tileid="1" duration="1000"/><frame tileid="2" duration="1000"/></animation></tile>)") +
                    tileLayer(1, "A", 1, {1}))));
        scene.perspective = Perspective::ThreeQuarter;
        scene.layers[0].objects.push_back(parseObject(
            R"({"type": "thing", "id": 100, "for_each": {"tiles": [0]}, "shape": "block"})", {}));
        Assets assets;
        assets.loadFor(scene);
        const auto things = thingsOf(scene, assets);
        QCOMPARE(things->things().size(), 1U);
        const auto heightAt = [&](double time) {
            return things->figureAt(things->things()[0], time).silhouette().height();
        };
        QCOMPARE(heightAt(0.5), 16);
        QCOMPARE(heightAt(1.5), 16);
        QCOMPARE(heightAt(2.5), 8);
    }

    void aRuleCorrectsEveryCopyAndThoseThatASyncBrings() {
        Town town;
        town.addTree(1, 1);
        town.addHouse(5, 1);
        Scene scene = sceneOf(
            town,
            R"({"type": "thing", "for_each": {"sheet": "tiles", "tiles": [18]}, "shape": "thin", "foot": 3})");
        const Vec2 later = town.addTree(12, 8);
        town.writeTo(studio_);
        const std::vector<Found> found =
            standingIn(synced(scene, readSources(scene.map, scene.sheets)).scene);
        QCOMPARE(found.size(), 3U);
        QVERIFY(found[0].shape == ThingShape::Thin && found[1].shape == ThingShape::Block &&
                found[2].shape == ThingShape::Thin);
        QCOMPARE(found[2].foot, (later - Vec2{0, 3}));
    }

    void rulesLayFlatSplitAndJoin() {
        Town town;
        town.addHouse(5, 1);
        town.addTree(5, 5);
        QCOMPARE(standingIn(sceneOf(town)).size(), 2U);
        QCOMPARE(
            standingIn(
                sceneOf(town, R"({"type": "thing", "for_each": {"tiles": [18]}, "shape": "flat"})"))
                .size(),
            1U);
        const std::vector<Found> joined = standingIn(sceneOf(
            town, R"({"type": "thing", "for_each": {"tiles": [10]}, "joins": {"tiles": [23]}})"));
        QCOMPARE(joined.size(), 1U);
        QCOMPARE(joined[0].box.size().y, 110);
        QCOMPARE(
            standingIn(
                sceneOf(
                    town,
                    R"({"type": "thing", "for_each": {"tiles": [4, 12, 20, 28]}, "splits": true})"))
                .size(),
            3U);
    }

    void aMapPastTheLimitIsRefused() {
        Town town;
        town.addTree(1, 1);
        Scene scene = sceneOf(town);
        std::vector<Object>& ground = scene.layers.front().objects;
        ground.resize(limits::tilesWithDepth / (std::size_t{Town::columns} * Town::rows) + 1,
                      Object(ground.front()));
        Assets assets;
        assets.loadFor(scene);
        VERIFY_CONTAINS(errorOf([&] { validateAssets(scene, assets, "big.dusk", {}); }),
                        "things can stand on a map of at most");
        QVERIFY(standingIn(scene).empty());
    }

    void aRepeatedLightIsPutOnceOnEachThingByItsFoot() {
        Town town;
        const std::array feet{town.addTree(2, 2), town.addTree(14, 9)};
        Scene scene = sceneOf(
            town,
            R"({"type": "light", "for_each": {"tiles": [2, 3, 10, 11], "things": true}, "position": [0, 10],
            "height": 10, "glare": 0, "fade": 12, "intensity": 0.5, "falloff": "linear", "shadows": false})");
        scene.environment = {};
        scene.environment.sky.ambient = Color{0, 0, 0};
        saveScene(scene, studio_.path("lit.dusk"));
        const World world(studio_.path("lit.dusk"));
        for (const Vec2 foot : feet)
            VERIFY_NEAR(world.brightness(foot + Vec2{0, 20}), 0.5, 0.02);
    }
};

DUSKLINE_SUITE("things", ThingsTest, QCoreApplication)
#include "things_test.moc"
