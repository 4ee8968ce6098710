#include "image/codecs.h"
#include "tests/plugin/driver.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"
#include "tests/support/town.h"

#include <QApplication>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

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
    void answerWithName(const QString& name) const {
        onDialog([name](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), name);
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
    }
    void pushAndName(const QString& button, const QString& name) const {
        answerWithName(name);
        push(button);
        activate(*window);
    }
    void editAllLights() const { QTest::keyClick(find("stateScope"), Qt::Key_Down); }
    /// Replaces the text of a box, and does not press Return.
    void startTyping(const QString& name, const QString& text) const {
        auto* line = find(name)->findChild<QLineEdit*>();
        line->setFocus();
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_A, Qt::ControlModifier);
        QTest::keyClick(QApplication::focusWidget(), Qt::Key_Backspace);
        QTest::keyClicks(QApplication::focusWidget(), text);
    }
    /// In a new state, halves the lights that have the preset or the tag of the first.
    void dimItsLikeIn(const QString& state) const {
        pushAndName("addState", state);
        click({100, 100});
        QTest::keyClick(find("stateScope"), Qt::Key_End);
        type("intensity", "0.5");
        push("stateDone");
    }
    World savedIn(const std::string& state) {
        World world = saved();
        world.setState(state, 1, 0);
        return world;
    }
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

    void aValueBeingTypedGoesToTheStateThatWasBeingEdited_data() {
        QTest::addColumn<QString>("from");
        QTest::addColumn<QString>("button");
        QTest::newRow("to another") << "rain"
                                    << "state.fog";
        QTest::newRow("off") << "rain"
                             << "state.rain";
        QTest::newRow("done") << "rain"
                              << "stateDone";
        QTest::newRow("to a new one") << "rain"
                                      << "addState";
        QTest::newRow("from the scene") << ""
                                        << "state.fog";
    }
    void aValueBeingTypedGoesToTheStateThatWasBeingEdited() {
        QFETCH(const QString, from);
        QFETCH(const QString, button);
        for (const auto& [name, text] :
             {std::pair("intensity", "0.25"), {"color", "#ff0000"}, {"stateFadeIn", "7"}}) {
            const bool isFade = name == std::string_view("stateFadeIn");
            if (isFade && from.isEmpty())
                continue;
            // Return, and then the click, must give the same scene as the click alone.
            std::vector<Scene> scenes;
            for (const bool confirms : {true, false}) {
                Story story;
                story.click({100, 100});
                if (!from.isEmpty())
                    story.push("state." + from);
                if (isFade)
                    story.push("stateDetails");
                story.startTyping(name, text);
                if (confirms)
                    Driver::key(Qt::Key_Return);
                if (button == "addState")
                    story.pushAndName(button, "boss");
                else
                    story.push(button);
                scenes.push_back(story.savedScene());
            }
            QVERIFY2(scenes[0].states == scenes[1].states && scenes[0].layers == scenes[1].layers,
                     name);
            Scene& scene = scenes[1];
            const Light& light = the<Light>(scene, "a");
            QCOMPARE(light.intensity.at(0) == 1 && light.color.at(0) == Color(), !from.isEmpty());
            QCOMPARE(scene.states.size(), from.isEmpty() ? 0U : button == "addState" ? 2U : 1U);
            if (from.isEmpty())
                continue;
            const State& edited = scene.states[0];
            QCOMPARE(edited.name, "rain");
            QVERIFY2(isFade ? edited.fadeIn == 7 : edited.changes.back().row->key == name, name);
        }
    }

    void aTimeBeingTypedOutlastsAnotherChange() {
        Story story;
        story.click({100, 100});
        story.push("state.rain");
        story.push("stateDetails");
        story.startTyping("stateFadeIn", "7");
        story.trigger("duplicate");
        Driver::key(Qt::Key_Return);
        QCOMPARE(story.savedScene().states.at(0).fadeIn, 7);
    }

    void statesFollowARenamedPreset() {
        Story story;
        story.open(
            R"({"type": "light", "name": "a", "preset": "Gas", "position": [100, 100]}, {"type": "light", "name": "b", "preset": "Gas", "position": [300, 100]},
               {"type": "light", "name": "c", "position": [200, 200]})",
            R"("presets": {"Gas": {"fade": 40}})");
        story.dimItsLikeIn("boss");
        const Scene before = story.savedScene();

        auto* palette = story.find<QListWidget>("palette");
        const QListWidgetItem* gas = palette->findItems("Gas", Qt::MatchExactly).at(0);
        palette->scrollToItem(gas);
        Driver::openContextMenu(palette->viewport(), palette->visualItemRect(gas).center());
        story.answerWithName("Oil");
        Driver::pick({"Rename…"});
        activate(*story.window);
        QVERIFY(story.savedScene().states.at(0).changes.at(0).subject ==
                (Subject{.kind = Subject::Kind::Preset, .name = "Oil"}));
        const World world = story.savedIn("boss");
        QCOMPARE(Story::intensityOf(world, "b"), 0.5);
        QCOMPARE(Story::intensityOf(world, "c"), 1);
        story.trigger("undo");
        QVERIFY(story.savedScene() == before);
    }

    void statesFollowATagThatIsRenamedOnAllItsLights() {
        Story story;
        story.open(
            R"({"type": "light", "name": "a", "tags": ["lamp", "street"], "position": [100, 100]}, {"type": "light", "name": "b", "tags": ["lamp", "street"], "position": [300, 100]},
               {"type": "light", "name": "c", "tags": ["road"], "position": [200, 200]})");
        story.dimItsLikeIn("boss");
        const Scene before = story.savedScene();
        const auto dimmed = [&] {
            const World world = story.savedIn("boss");
            std::string names;
            for (const char* name : {"a", "b", "c"})
                names += Story::intensityOf(world, name) == 0.5 ? name : "";
            return names;
        };
        QCOMPARE(dimmed(), "ab");

        // On one light of two, it is no new name: that light leaves the group.
        story.type("tags", "lamp, yard");
        QCOMPARE(dimmed(), "b");
        story.trigger("undo");

        // On its way the text is empty, and then names the tag of another light.
        story.click({300, 100}, Qt::ShiftModifier);
        story.startTyping("tags", "lamp, roadside");
        Driver::key(Qt::Key_Return);
        QCOMPARE(story.savedScene().states.at(0).changes.at(0).subject.name, "roadside");
        QCOMPARE(dimmed(), "ab");
        story.trigger("undo");
        QVERIFY(story.savedScene() == before);

        // To join another group, or to drop the tag, must not turn the state on other lights.
        for (const char* tags : {"lamp, road", "lamp"}) {
            story.type("tags", tags);
            QVERIFY(story.savedScene().states == before.states);
            story.trigger("undo");
        }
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
