#include "base/files.h"
#include "exchange/export/export.h"
#include "scene/problems.h"
#include "scene/scene_file.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr auto torches = R"("presets": {
    "Torch": {"color": "#ff8000", "fade": 50, "shadows": false, "cookie": "mask.png", "schedule": {"on": "dusk"}},
    "Big torch": {"preset": "Torch", "fade": 300}})";

Scene sceneOf(const QString& settings, const QString& objects) {
    return parseScene(sceneText(settings, objects), "/level/a.dusk").scene;
}

} // namespace

class PresetsTest : public QObject {
    Q_OBJECT

private slots:
    void aLightTakesWhatItDoesNotSayFromItsPreset() {
        Scene scene = sceneOf(
            torches,
            R"({"type": "light", "name": "a", "preset": "Big torch", "glare": 3, "position": [1, 2]})");
        const Light& light = the<Light>(scene, "a");
        QCOMPARE(light.color.at(0), (Color{1, 128.0F / 255, 0}));
        QCOMPARE(light.fade.at(0), 300.0);
        QCOMPARE(light.innerRadius.at(0), 3.0);
        QCOMPARE(light.cookie, std::filesystem::absolute("/level/mask.png").generic_string());
        QCOMPARE(light.overrides, Overrides{"glare"});
        VERIFY_CONTAINS(QString::fromStdString(formatScene(scene, "/level/a.dusk")),
                        R"("name": "a", "preset": "Big torch", "position": [1, 2], "glare": 3})");
    }

    void anOverrideIsKeptWhateverItEquals() {
        Scene scene = sceneOf(torches, R"({"type": "light", "name": "a", "preset": "Torch",
            "shadows": true, "fade": 50, "cookie": "", "schedule": {"on": null}})");
        const Light& light = the<Light>(scene, "a");
        QVERIFY(light.shadows && light.cookie.empty() && light.onAt == DayTime());
        QCOMPARE(light.overrides, (Overrides{"shadows", "fade", "cookie", "schedule.on"}));
        QVERIFY(parseScene(formatScene(scene, "/level/a.dusk"), "/level/a.dusk").scene == scene);
    }

    void aCircleOfPresetsNamesTheKey() {
        const QString error = errorOf(
            [] { sceneOf(R"("presets": {"a": {"preset": "b"}, "b": {"preset": "a"}})", {}); });
        VERIFY_CONTAINS(error, "presets.a.preset");
        VERIFY_CONTAINS(error, "circle");
    }

    void aMissingPresetIsToldAndItsLightStays() {
        Scene scene =
            sceneOf(torches, R"({"type": "light", "name": "a", "preset": "torch", "fade": 9})");
        QCOMPARE(the<Light>(scene, "a").fade.at(0), 9.0);
        VERIFY_CONTAINS(QString::fromStdString(findProblems(scene).at(0).message.text()),
                        R"(no preset called "torch")");
    }

    void anExportCarriesAPresetsCookie() {
        Scratch scratch;
        scratch.write("mask.png", noise(8, 8));
        const Scene scene =
            loadScene(
                scratch.write(
                    "a.dusk",
                    sceneText(torches, R"({"type": "light", "name": "a", "preset": "Big torch"})")))
                .scene;
        Scene exported = loadScene(exportScene(scene, "a", scratch.path("game")).sceneFile).scene;
        const Light& light = the<Light>(exported, "a");
        QVERIFY(light.overrides.empty());
        VERIFY_CONTAINS(QString::fromStdString(light.cookie), "/game/");
        QVERIFY(loadImage(pathFromUtf8(light.cookie)) == noise(8, 8));
    }
};

DUSKLINE_SUITE("presets", PresetsTest, QCoreApplication)
#include "presets_test.moc"
