#include "image/codecs.h"
#include "tests/plugin/driver.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"
#include "tests/support/town.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>

using namespace duskline;
using namespace duskline::test;

namespace {

/// An editor with two lamps on a white floor at night.
class Story : public Driver {
public:
    Story() {
        open(
            R"({"type": "light", "name": "a", "position": [100, 100]}, {"type": "light", "name": "b", "position": [300, 100], "intensity": 2})",
            R"("background": "#ffffff", "sky": {"night": "#000000ff"})");
    }

    void push(const QString& button) const { QTest::mouseClick(find(button), Qt::LeftButton); }
    void pushAndName(const QString& button, const QString& name) const {
        onDialog([name](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), name);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        push(button);
        activate(*window);
    }
    void editAllLights() const { QTest::keyClick(find("stateScope"), Qt::Key_Down); }
    [[nodiscard]] int levelNear(double x) const { return shownAt({x, 125}).red(); }
    static double intensityOf(const World& world, const char* name) {
        return std::get<double>(world.get(world.find(name).value(), "intensity"));
    }
};

} // namespace

/// States, cues, water, portals and grading in the editor.
class StoryTest : public QObject {
    Q_OBJECT

    Scratch settings_;

private slots:
    void initTestCase() { keepSettingsIn(settings_); }

    void editsGoIntoTheStateThatIsOnAndComeOffWithIt() {
        Story story;
        const int before = story.levelNear(100);
        story.pushAndName("addState", "boss");
        QCOMPARE(story.find<QLabel>("stateTitle")->text(), "Editing the state “boss”");
        story.drag({{100, 100}, {100, 180}, {100, 260}});
        story.type("intensity", "0.5");
        QVERIFY(story.find("intensity.revert")->isVisible());
        QCOMPARE_LT(story.levelNear(100), before - 100);

        World world = story.saved();
        QCOMPARE(world.position(world.find("a").value()), (Vec2{100, 100}));
        world.setState("boss", 1, 0);
        QCOMPARE(world.position(world.find("a").value()), (Vec2{100, 260}));
        QCOMPARE(Story::intensityOf(world, "a"), 0.5);

        story.push("intensity.revert");
        QCOMPARE(story.savedScene().states.at(0).changes.size(), 1U);
        story.push("stateDone");
        QVERIFY(!story.find("statePanel")->isVisible());
        QCOMPARE(story.levelNear(100), before);
        story.push("state.boss");
        for (int step = story.steps(); step > 0; --step)
            story.trigger("undo");
        QVERIFY(story.savedScene().states.empty() && !story.find("statePanel")->isVisible());
    }

    void whatIsMadeOrCopiedInAStateTakesNoneOfItsChanges() {
        Story story;
        story.push("state.fog");
        story.click({100, 100});
        story.editAllLights();
        story.type("intensity", "0.25");
        story.trigger("duplicate");
        story.trigger("lightTool");
        story.drag({{200, 220}, {230, 220}, {260, 220}});
        const Scene scene = story.savedScene();
        for (const Object& object : scene.layers.at(0).objects)
            QCOMPARE_GE(std::get<Light>(object).intensity.at(0), 1);
        QCOMPARE(std::get<Light>(scene.layers[0].objects.back()).fade.at(0), 51);
        QCOMPARE(scene.states.at(0).changes.back().row->key, "intensity");
    }

    void aNumberForAllLightsComesOutAsTypedAndAMoveIsForOne() {
        Story story;
        story.click({100, 100});
        for (const auto& [state, intensity] :
             {std::pair("state.rain", "0.5"), {"state.fog", "0.8"}}) {
            story.push(state);
            story.editAllLights();
            story.type("intensity", intensity);
        }
        story.drag({{100, 100}, {100, 180}, {100, 260}});
        World world = story.saved();
        world.setState("rain", 1, 0);
        world.setState("fog", 1, 0);
        QCOMPARE(Story::intensityOf(world, "a"), 0.8);
        QCOMPARE(Story::intensityOf(world, "b"), 1.6);
        QCOMPARE(world.position(world.find("b").value()), (Vec2{300, 100}));
    }

    // The steps of docs/storm.md.
    void aStormRollsInAndTheLampsDie() {
        Story story;
        story.push("state.storm");
        story.pushAndName("addCue", "lights out");
        story.click({100, 100});
        story.editAllLights();
        story.scrub(0, 12);
        story.type("intensity", "0");
        const int dark = story.levelNear(300);
        story.scrub(12, 0);
        QCOMPARE_GT(story.levelNear(300), dark + 100);
        story.scrub(0, 6);
        story.push("stateDetails");
        story.push("stateHolds");
        story.pushAndName("addEvent", "thunder");

        World world = story.saved();
        world.playCue("lights out");
        world.advance(1.01);
        QVERIFY(world.events().size() == 1 && world.events()[0] == "thunder");
        VERIFY_NEAR(Story::intensityOf(world, "b"), 1, 0.02);
        world.advance(60);
        QCOMPARE(Story::intensityOf(world, "b"), 0);

        // Its keys are dragged as the day's are.
        QWidget* tracks = story.find("tracks");
        const QWidget* strip = story.find("dayStrip");
        const auto place = [&](double share) {
            return QPoint(tracks
                              ->mapFromGlobal(strip->mapToGlobal(
                                  QPoint(12 + int((strip->width() - 24) * share), 0)))
                              .x(),
                          12);
        };
        Driver::dragIn(tracks, {place(0.5), place(0.6), place(0.747)});
        const Scene scene = story.savedScene();
        QCOMPARE(scene.states.size(), 1U);
        QCOMPARE(std::get<Animated<double>>(scene.states[0].changes.at(0).value).keys().back().hour,
                 3);
        Driver::dragIn(tracks, {place(0.747), place(0.6), place(0.2)}, Qt::ShiftModifier);
        QVERIFY(story.savedScene().states == scene.states); // The first is at the start already.
    }

    void aClickMakesTilesWaterAndADragAWhirlpoolOrAPortal() {
        Driver driver;
        driver.write("tiles.png", paint(64, 64, [](int x, int y) {
                         return y < 16 && x >= 16 && x < 40 ? Rgba{30, 90, 190, 255} : Town::grass;
                     }));
        const Gids row{1, 1, 1, 1, 2, 2, 3, 1};
        Gids all;
        for (int y = 0; y < 8; ++y)
            all.insert(all.end(), row.begin(), row.end());
        imported(
            driver.write("map.tmx", tmx(8, 8, inlineTileset() + tileLayer(1, "ground", 8, all))));
        QVERIFY(driver.editor->open(driver.qtPath("scene.dusk"), nullptr));
        QCoreApplication::processEvents();
        driver.editor->lookAt({64, 64}, 3);
        const QColor bank = driver.shownAt({108, 40});
        const QColor shore = driver.shownAt({100, 40});
        driver.trigger("waterTool");
        driver.click({72, 40});
        Scene scene = driver.savedScene();
        QVERIFY(the<Water>(scene, "Water").art.tiles == (std::set<TileId>{1, 2}));
        QVERIFY(driver.shownAt({108, 40}) == bank && driver.shownAt({100, 40}) != shore);

        driver.trigger("vortexTool");
        driver.drag({{80, 90}, {86, 90}, {92, 90}});
        driver.drag({{24, 30}, {32, 30}, {40, 30}});
        scene = driver.savedScene();
        std::vector<double> lights;
        for (const Object& object : scene.layers.at(0).objects)
            if (const auto* sprite = std::get_if<Sprite>(&object))
                lights.push_back(std::get<Vortex>(sprite->effects.at(0)).light.at(0));
        QVERIFY(lights == (std::vector{1.2, 0.0}));
    }

    void aViewIsGradedInAPaintProgramAndTheSceneFollows() {
        Story story;
        story.answerFileDialog("look.png");
        story.trigger("saveForGrading");
        QCOMPARE_LT(story.shownAt({200, 280}).blue(), 3);
        Image view = loadImage(story.path("look.png"));
        for (std::size_t i = 2; i < view.rgba.size(); i += 4)
            view.rgba[i] = std::uint8_t(128 + view.rgba[i] / 2);
        story.write("look.png", view);
        QTRY_VERIFY(std::abs(story.shownAt({200, 280}).blue() - 128) <= 2);
    }
};

DUSKLINE_SUITE("story", StoryTest, QApplication)
#include "story_test.moc"
