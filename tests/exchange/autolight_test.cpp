#include "base/files.h"
#include "exchange/autolight/autolight.h"
#include "exchange/autolight/days.h"
#include "exchange/sync/linking.h"
#include "exchange/sync/sync.h"
#include "scene/scene_file.h"
#include "tests/support/program.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"
#include "tests/support/town.h"

using namespace duskline;
using namespace duskline::test;

class AutolightTest : public QObject {
    Q_OBJECT

    static Proposal proposalFor(const Scene& scene, const AutolightOptions& options = {}) {
        Assets assets;
        assets.loadFor(scene);
        return proposeLighting(scene, assets, options);
    }
    Scene town() {
        Town town;
        town.addTree(3, 6);
        town.addHouse(12, 2);
        town.addTorch(8, 12);
        Gids blocked(std::size_t{Town::columns} * Town::rows);
        for (const std::size_t cell :
             {8U * 24 + 3, 8U * 24 + 4, 5U * 24 + 12, 5U * 24 + 13, 5U * 24 + 14, 5U * 24 + 15})
            blocked[cell] = 5;
        return imported(town.writeTo(
            studio_, tileLayer(4, "Collision", Town::columns, blocked, R"(opacity="0.5")")));
    }

    Studio studio_;

private slots:
    void oneCommandGivesADayShadowsAndLamps() {
        town();
        const Outcome outcome = run("duskline", {"autolight", studio_.qtPath("scene.dusk")});
        QCOMPARE(outcome.status, 0);
        Scene scene = loadScene(studio_.path("scene.dusk")).scene;
        QVERIFY(scene.perspective == Perspective::ThreeQuarter);
        QVERIFY(!layerCalled(scene, "Collision").visible);

        World world(studio_.path("scene.dusk"));
        world.setHour(7);
        // The tree's foot is at (64, 144), and the morning sun is on the right.
        QCOMPARE_LT(world.brightness({54, 129}), 0.8 * world.brightness({90, 141}));
        const Image night = studio_.draw(world, {.hour = 23});
        const Rgba pool = pixelAt(night, 146, 210);
        QCOMPARE_GT(pool[0], pool[1]);
        QCOMPARE_GT(pool[0], pixelAt(night, 360, 230)[0] + 60);
        QCOMPARE_GT(levelAt(night, 136, 196), 0.9); // The flame.
    }

    void darkArtIsExposedMoreOnlyByNight() {
        Environment day = dayNamed("temperate").environment;
        suitNightToArt(day, 0.15);
        QCOMPARE(day.grading.exposure.at(12), 0.0);
        QCOMPARE_GT(day.grading.exposure.at(0), 1.0);
    }

    void aLightOnEveryObjectOfOneLayerHidesNoLampOnAnother() {
        Scene scene = town();
        const std::size_t before = proposalFor(scene).suggestions.size();
        Light light;
        light.forEach = {.active = true, .layer = layerCalled(scene, "Collision").id};
        scene.layers.front().objects.emplace_back(light);
        QCOMPARE(proposalFor(scene).suggestions.size(), before);
    }

    void lightsOfOnePresetOnDifferentThingsAreToldApartByName() {
        const std::filesystem::path copy = studio_.path("harbour");
        std::filesystem::copy(pathFromUtf8(DUSKLINE_SOURCE_DIR "/resources/samples/harbour"), copy,
                              std::filesystem::copy_options::recursive);
        const Scene harbour = imported(copy / "harbour.tmx");
        const Scene lit = withProposal(harbour, proposalFor(harbour));
        QStringList names;
        for (const Object& object : lit.layers.back().objects)
            names << QString::fromStdString(entityOf(object).name);
        QVERIFY(names.contains("Street lamp (lighthouse)") && names.contains("Campfire"));
        QCOMPARE(names.removeDuplicates(), 0);
    }

    void aSecondRunAddsNothing() {
        Scene once = withProposal(town(), proposalFor(town()));
        once.environment.sun.tint = 0.1;
        QVERIFY(withProposal(once, proposalFor(once)) == once);
    }

    void anyChoiceOfSuggestionsGivesAnOrdinaryScene() {
        const Scene plain = town();
        Proposal proposal = proposalFor(plain);
        QCOMPARE_GE(proposal.suggestions.size(), 3U);
        std::vector<Scene> results;
        for (unsigned taken = 0; taken < 1U << proposal.suggestions.size(); ++taken) {
            for (std::size_t i = 0; i < proposal.suggestions.size(); ++i)
                proposal.suggestions[i].isTaken = (taken >> i & 1U) != 0;
            const Scene scene = withProposal(plain, proposal);
            QVERIFY(std::ranges::find(results, scene) == results.end());
            results.push_back(scene);
            saveScene(scene, studio_.path("some.dusk"));
            QVERIFY(loadScene(studio_.path("some.dusk")).scene == scene);
        }
        results.front().perspective = plain.perspective;
        QVERIFY(results.front() == plain);
    }

    void indoorsTheWallsCastAndTheLampsAreAlwaysOn() {
        const Scene scene = withProposal(town(), proposalFor(town(), {.day = "cave"}));
        saveScene(scene, studio_.path("cave.dusk"));
        World world(studio_.path("cave.dusk"));
        world.setHour(12);
        QCOMPARE_GT(world.brightness({146, 212}), world.brightness({360, 20}) + 0.25);
        QVERIFY(std::ranges::any_of(scene.layers.back().objects, [](const Object& object) {
            return std::holds_alternative<Occluder>(object);
        }));
    }

    void thePerspectiveComesFromTheMap() {
        QVERIFY(proposalFor(imported(Town().writeTo(studio_))).perspective == Perspective::TopDown);
        ImportLog log;
        const Proposal harbour = proposalFor(
            sceneOfMap(linkTo(DUSKLINE_SOURCE_DIR "/resources/samples/harbour/harbour.tmx"), log));
        QVERIFY(harbour.perspective == Perspective::Isometric);
        QCOMPARE_GT(harbour.standingThings, 10U);
    }

    void treesBeforeAPaintedHorizonDoNotShadeTheSky() {
        Town town;
        town.addTree(3, 6);
        Gids sky(std::size_t{Town::columns} * Town::rows);
        for (std::size_t i = 0; i < std::size_t{4} * Town::columns; ++i)
            sky[i] = std::uint32_t(6 + i / Town::columns * 8);
        QVERIFY(proposalFor(imported(town.writeTo(studio_))).perspective ==
                Perspective::ThreeQuarter);
        QVERIFY(proposalFor(imported(town.writeTo(studio_, tileLayer(4, "D", Town::columns, sky))))
                    .perspective == Perspective::Side);
    }

    void itReportsProgressAndCanBeCancelled() {
        std::vector<double> shares;
        proposalFor(town(), {.progress = [&](double share) { shares.push_back(share); }});
        QVERIFY(shares.size() > 2 && std::ranges::is_sorted(shares) && shares.back() == 1);
        QVERIFY_THROWS_EXCEPTION(std::range_error,
                                 proposalFor(town(), {.progress = [](double share) {
                                                 if (share > 0.3)
                                                     throw std::range_error("stop");
                                             }}));
    }

    void aWrongChoiceIsRefusedAndTheFileIsLeft() {
        town();
        const std::string before = studio_.read("scene.dusk");
        const Outcome outcome =
            run("duskline", {"autolight", studio_.qtPath("scene.dusk"), "--day", "moon"});
        QVERIFY(outcome.status != 0);
        VERIFY_CONTAINS(outcome.error, "cave");
        QCOMPARE(studio_.read("scene.dusk"), before);
    }
};

DUSKLINE_SUITE("autolight", AutolightTest, QCoreApplication)
#include "autolight_test.moc"
