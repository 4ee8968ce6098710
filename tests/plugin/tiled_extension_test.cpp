#include "base/files.h"
#include "scene/scene_file.h"
#include "tests/plugin/driver.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QAction>
#include <QApplication>
#include <QProcess>

using namespace duskline;
using namespace duskline::test;

/// The extension as the editor installs it, run by the real Tiled.
class TiledExtensionTest : public QObject {
    Q_OBJECT

    /// Tiled's exit status.
    static int exportMap(const QString& map, const QString& scene) {
        return QProcess::execute("tiled", {"--export-map", "duskline", map, scene});
    }

    Scratch home_;
    // A name that a shell, or a script, would trip on.
    const std::string map_ = "a $(b) '<i>\"c.tmx";

private slots:
    void initTestCase() {
        // It stands in for the editor, to record how that is started.
        const auto recorder =
            home_.write("b\"in/duskline-editor",
                        "#!/bin/sh\nprintf '%s\\n' \"$@\" > \"$XDG_CONFIG_HOME/started\"\n");
        std::filesystem::permissions(recorder, std::filesystem::perms::owner_all);
        qputenv("PATH",
                (home_.qtPath("b\"in") + ":" DUSKLINE_BIN_DIR ":" + qEnvironmentVariable("PATH"))
                    .toUtf8());
        qputenv("XDG_CONFIG_HOME", home_.qtPath("config").toUtf8());
        home_.write("tiles.png", noise(32, 16));
        home_.write(map_, tmx(2, 1, inlineTileset() + tileLayer(1, "Ground", 2, {1, 2})));

        const Driver driver;
        driver.onDialog([](QWidget& dialog) { QTest::keyClick(&dialog, Qt::Key_Return); });
        for (QAction* action : driver.editor->editorActions())
            if (action->objectName() == "installTiledExtension")
                action->trigger();
        VERIFY_CONTAINS(
            QString::fromStdString(home_.read("config/tiled/extensions/duskline/duskline.js")),
            R"({"command":)");
    }

    void exportMakesASceneAndKeepsItsLighting() {
        QCOMPARE(exportMap(home_.qtPath(map_), home_.qtPath("level.dusk")), 0);
        Scene scene = loadScene(home_.path("level.dusk")).scene;
        QCOMPARE(gridOf(scene, "Ground").tiles().size(), 2U);
        scene.layers[0].objects.emplace_back(Light());
        saveScene(scene, home_.path("level.dusk"));

        QCOMPARE(exportMap(home_.qtPath(map_), home_.qtPath("level.dusk")), 0);
        QCOMPARE(loadScene(home_.path("level.dusk")).scene.layers.at(0).objects.size(), 2U);
        home_.write("notes.dusk", "not a scene");
        QCOMPARE(exportMap(home_.qtPath(map_), home_.qtPath("notes.dusk")), 1);
    }

    void theMenuItemStartsTheEditorOnTheMap() {
        home_.write(
            "config/tiled/extensions/press.js",
            R"(tiled.activeAssetChanged.connect((map) => map && tiled.trigger("LightInDuskline"));)");
        QProcess tiled;
        tiled.start("tiled", {"--new-instance", home_.qtPath(map_)});
        const auto stop = qScopeGuard([&] {
            tiled.kill();
            tiled.waitForFinished();
        });
        QTRY_VERIFY_WITH_TIMEOUT(std::filesystem::exists(home_.path("config/started")), 60000);
        QTRY_COMPARE(home_.read("config/started"),
                     "--detach\n--\n" + toUtf8(home_.path(map_)) + '\n');
    }
};

DUSKLINE_SUITE("tiled_extension", TiledExtensionTest, QApplication)
#include "tiled_extension_test.moc"
