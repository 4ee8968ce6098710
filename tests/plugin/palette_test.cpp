#include "tests/plugin/driver.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QLineEdit>
#include <QListWidget>
#include <QMimeData>

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr auto torches = R"({"type": "light", "name": "a", "preset": "Torch", "position": [60, 60]},
    {"type": "light", "name": "b", "preset": "Torch", "position": [200, 200], "fade": 25},
    {"type": "light", "name": "c", "preset": "Small torch", "position": [330, 60]})";
constexpr auto presets =
    R"("presets": {"Torch": {"color": "#ff8000", "glare": 0, "fade": 40}, "Small torch": {"preset": "Torch", "intensity": 0.5}})";

QListWidgetItem* entry(const Driver& driver, const QString& name) {
    auto* palette = driver.find<QListWidget>("palette");
    QListWidgetItem* item = palette->findItems(name, Qt::MatchExactly).at(0);
    palette->scrollToItem(item);
    return item;
}

void dragPreset(const Driver& driver, const QString& name, QPointF scenePoint) {
    auto* palette = driver.find<QListWidget>("palette");
    const std::unique_ptr<QMimeData> data(
        palette->model()->mimeData({palette->indexFromItem(entry(driver, name))}));
    driver.drop(*data, scenePoint);
}

void openMenuOf(const Driver& driver, const QString& name) {
    auto* palette = driver.find<QListWidget>("palette");
    Driver::openContextMenu(palette->viewport(),
                            palette->visualItemRect(entry(driver, name)).center());
}

Light lightIn(Scene scene, const std::string& name) {
    return the<Light>(scene, name);
}

} // namespace

class PaletteTest : public QObject {
    Q_OBJECT

private slots:
    void aPresetIsDraggedIntoTheSceneOrOntoALight() {
        Driver driver;
        driver.open(torches, presets);
        dragPreset(driver, "Neon", {120, 250});
        QCOMPARE(driver.steps(), 1);
        const Light neon = lightIn(driver.savedScene(), "Neon");
        QVERIFY(neon.preset == "Neon" && neon.shape == LightShape::Line && neon.overrides.empty());
        QCOMPARE(neon.position.at(0), (Vec2{120, 250}));
        dragPreset(driver, "Neon", {200, 200});
        QCOMPARE(lightIn(driver.savedScene(), "b").fade, neon.fade);
        QCOMPARE(driver.savedScene().layers.front().objects.size(), 4U);
        dragPreset(driver, "Crystal", {207, 203}); // On the rim of its icon.
        QCOMPARE(lightIn(driver.savedScene(), "b").preset, "Neon");
        QCOMPARE(lightIn(driver.savedScene(), "Crystal").position.at(0), (Vec2{207, 203}));
    }

    void anEditOverridesUnlessItIsAimedAtThePreset() {
        Driver driver;
        driver.open(torches, presets);
        driver.click({60, 60});
        QVERIFY(!driver.find("color.revert")->isVisible());
        driver.type("color", "#00ff00");
        QVERIFY(driver.find("color.revert")->isVisible());
        QCOMPARE(lightIn(driver.savedScene(), "b").color.at(0).r, 1.0F);
        QTest::mouseClick(driver.find("color.revert"), Qt::LeftButton);
        QVERIFY(lightIn(driver.savedScene(), "a").overrides.empty());

        const std::string before = driver.read("scene.dusk");
        QTest::mouseClick(driver.find("editPreset"), Qt::LeftButton, {}, {8, 8});
        driver.drag({{100, 60}, {110, 60}, {130, 60}}); // The fade's handle.
        const Scene scene = driver.savedScene();
        QCOMPARE(scene.presets.at("Torch").fade.at(0), 70.0);
        QCOMPARE(lightIn(scene, "b").fade.at(0), 25.0);
        QCOMPARE(lightIn(scene, "c").fade.at(0), 70.0);
        QVERIFY(lightIn(scene, "a").overrides.empty());
        Driver::key(Qt::Key_Z, Qt::ControlModifier);
        driver.saved();
        QCOMPARE(driver.read("scene.dusk"), before);

        driver.click({330, 60});
        driver.type("glare", "5");
        QCOMPARE(lightIn(driver.savedScene(), "c").overrides, Overrides{"glare"});
    }

    void overridesGoIntoThePresetOrANewOne() {
        Driver driver;
        driver.open(torches, presets);
        driver.click({200, 200});
        driver.choose("presetMenu", "Put the overrides into the preset");
        QCOMPARE(lightIn(driver.savedScene(), "c").fade.at(0), 25.0);
        driver.onDialog([](QWidget& dialog) {
            QTest::keyClicks(dialog.findChild<QLineEdit*>(), "<b>Ember & co");
            QTest::keyClick(&dialog, Qt::Key_Return);
        });
        driver.choose("presetMenu", "Save as a new preset…");
        QCOMPARE(lightIn(driver.savedScene(), "b").preset, "<b>Ember & co");
        QVERIFY(entry(driver, "<b>Ember & co") != nullptr);
    }

    void deletingAPresetChangesNoLight() {
        Driver driver;
        driver.open(torches, presets);
        const QImage before = driver.editor->grabFrame();
        openMenuOf(driver, "Torch");
        Driver::pick({"Delete, and keep its lights as they are"});
        const Scene scene = driver.savedScene();
        QVERIFY(!scene.presets.contains("Torch") && lightIn(scene, "a").preset.empty());
        QCOMPARE(lightIn(scene, "c").fade.at(0), 40.0);
        QCOMPARE(driver.editor->grabFrame(), before);
    }

    void presetsAndDaysComeFromAnotherScene() {
        Driver driver;
        driver.open(torches, presets);
        driver.write(
            "library.dusk",
            sceneText(
                R"("sky": {"ambient": "#102030"}, "presets": {"Torch": {"color": "#0000ff"}, "Wisp": {}})"));
        driver.answerFileDialog("library.dusk");
        openMenuOf(driver, "Torch");
        Driver::pick({"Take the presets of another scene…"});
        QCOMPARE(lightIn(driver.savedScene(), "c").color.at(0), (Color{0, 0, 1}));
        QVERIFY(driver.savedScene().presets.contains("Wisp"));
        driver.answerFileDialog("library.dusk");
        driver.choose("dayPreset", "From another scene…");
        QCOMPARE(driver.savedScene().environment.sky.ambient.at(0).b, 48.0F / 255);
    }
};

DUSKLINE_SUITE("palette", PaletteTest, QApplication)
#include "palette_test.moc"
