#include "exchange/export/export.h"
#include "exchange/sync/linking.h"
#include "scene/scene_file.h"
#include "tests/support/maps.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

namespace {

// The frame is 40 by 30. What is left of it after trimming is 21 by 12, at (6, 15).
Rgba framePixel(const Image& kept, int x, int y) {
    return x >= 6 && x < 27 && y >= 15 && y < 27 ? pixelAt(kept, x - 6, y - 15) : Rgba{};
}

/// It lies upright at (3, 2), and turned clockwise at (30, 4), with loud neighbours.
Image packed(const Image& kept) {
    return paint(48, 32, [&](int x, int y) {
        if (x >= 3 && x < 24 && y >= 2 && y < 14)
            return pixelAt(kept, x - 3, y - 2);
        if (x >= 30 && x < 42 && y >= 4 && y < 25)
            return pixelAt(kept, y - 4, 41 - x);
        return Rgba{255, 0, 255, 255};
    });
}

QString plist(const QString& frame, const QString& metadata = {}) {
    return R"(<?xml version="1.0"?><!DOCTYPE plist><plist version="1.0"><dict><key>frames</key><dict><key>a.png</key><dict>)" +
           frame + "</dict></dict>" + metadata + "</dict></plist>";
}

QString strings(const QStringList& keysAndValues) {
    QString text;
    for (qsizetype i = 0; i < keysAndValues.size(); i += 2)
        text +=
            QString("<key>%1</key><string>%2</string>").arg(keysAndValues[i], keysAndValues[i + 1]);
    return text;
}

} // namespace

class SheetTest : public QObject {
    Q_OBJECT

    World worldWith(const std::filesystem::path& sheet, const QString& members) {
        Scene scene =
            parseScene(sceneText(R"("size": [60, 50])",
                                 R"({"type": "sprite", "name": "It", "position": [30, 25], )" +
                                     members + "}"),
                       studio_.path("scene.dusk"))
                .scene;
        ImportLog log;
        addSheet(scene, sheet, log);
        saveScene(scene, studio_.path("scene.dusk"));
        return World(studio_.path("scene.dusk"));
    }

    std::vector<std::pair<std::string, double>> stepsOf(const QString& json,
                                                        const std::string& animation) {
        Scene scene;
        ImportLog log;
        const Sheet& sheet =
            *scene.sheets[addSheet(scene, studio_.write("fx.json", json.toStdString()), log)];
        std::vector<std::pair<std::string, double>> steps;
        for (const Tile::Step& step : sheet.tile(sheet.find(animation).value()).animation)
            steps.emplace_back(sheet.frameOf(step.tile), step.seconds);
        return steps;
    }

    Studio studio_;

private slots:
    void initTestCase() {
        const Image kept = noise(21, 12);
        studio_.write("fx.png", packed(kept));
        studio_.write("alone.png",
                      paint(40, 30, [&](int x, int y) { return framePixel(kept, x, y); }));
    }

    void aFrameIsItsPictureAlone_data() {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QString>("text");
        QTest::newRow("plist 0") << "fx.plist"
                                 << plist(strings({"x", "3", "y", "2", "width", "21", "height",
                                                   "12", "offsetX", "-3.5", "offsetY", "-6",
                                                   "originalWidth", "40", "originalHeight", "-30"})
                                              .replace("string", "real"));
        QTest::newRow("plist 1") << "fx.plist"
                                 << plist(strings({"frame", "{{3,2},{21,12}}", "offset",
                                                   "{-3.5,-6}", "sourceSize", "{40,30}"}));
        QTest::newRow("plist 2") << "fx.plist"
                                 << plist(strings({"frame", "{{30, 4}, {21, 12}}", "offset",
                                                   "{-3.5, -6}", "sourceSize", "{40, 30}"}) +
                                              "<key>rotated</key><true/>",
                                          "<key>metadata</key><dict>" +
                                              strings({"textureFileName", "fx.png"}) + "</dict>");
        QTest::newRow("plist 3") << "fx.PLIST"
                                 << plist(strings({"textureRect", "{{30,4},{21,12}}", "spriteSize",
                                                   "{21,12}", "spriteOffset", "{-3.5,-6}",
                                                   "spriteSourceSize", "{40,30}"}) +
                                          "<key>textureRotated</key><true/>");
        const QString trim =
            R"("spriteSourceSize": {"x": 6, "y": 15, "w": 21, "h": 12}, "sourceSize": {"w": 40, "h": 30})";
        QTest::newRow("TexturePacker list") << "fx.json"
                                            << R"({"frames": [{"filename": "a.png", "rotated": true,
            "frame": {"x": 30, "y": 4, "w": 21, "h": 12}, )" +
                                                   trim + R"(}], "meta": {"image": "fx.png"}})";
        QTest::newRow("Aseprite, with inner padding")
            << "fx.json"
            << R"({"frames": {"a.png": {"frame": {"x": 2, "y": 1, "w": 23, "h": 14}, )" + trim +
                   R"(}}, "meta": {"image": "C:\\art\\fx.png"}})";
    }

    void aFrameIsItsPictureAlone() {
        QFETCH(QString, file);
        QFETCH(QString, text);
        const auto sheet = studio_.write(file.toStdString(), text.toStdString());
        for (
            const QString look :
            {R"("filter": "nearest")",
             R"("filter": "linear", "effects": [{"type": "vortex", "angle": 500, "radius": 2}])"}) {
            World framed = worldWith(sheet, R"("sheet": "fx", "frame": "a.png", )" + look);
            World alone = worldWith(sheet, R"("image": "alone.png", )" + look);
            for (const double scale : {0.4, 1.0, 2.5})
                QCOMPARE(worstDifference(studio_.draw(framed, {.scale = scale}),
                                         studio_.draw(alone, {.scale = scale})),
                         0);
        }
    }

    void animationsComeFromTagsListsAndNumbers() {
        const auto frames = [](const QStringList& names, bool timed) {
            QStringList members;
            for (const QString& name : names)
                members << QString(R"("%1": {"frame": {"x": 0, "y": 0, "w": 4, "h": 4} %2})")
                               .arg(name, timed ? QString(R"(, "duration": %1)")
                                                      .arg(250 * (members.size() + 1))
                                                : "");
            return R"({"frames": {)" + members.join(',') + "}";
        };
        using Steps = std::vector<std::pair<std::string, double>>;
        // Tags count frames as the file lists them, which is not by name.
        const QString tagged = frames({"z", "b", "m", "a"}, true) + R"(, "meta": {"frameTags": [
            {"name": "sway", "from": 0, "to": 2, "direction": "pingpong"}, {"name": "back", "from": 2, "to": 3, "direction": "reverse"}]}})";
        QCOMPARE(stepsOf(tagged, "sway"),
                 (Steps{{"z", 0.25}, {"b", 0.5}, {"m", 0.75}, {"b", 0.5}}));
        QCOMPARE(stepsOf(tagged, "back"), (Steps{{"a", 1}, {"m", 0.75}}));
        QCOMPARE(stepsOf(frames({"z", "b"}, true) + "}", "all"), (Steps{{"z", 0.25}, {"b", 0.5}}));
        QCOMPARE(stepsOf(frames({"run_10.png", "run_9.png", "idle.png"}, false) + "}", "run"),
                 (Steps{{"run_9.png", 1.0 / 12}, {"run_10.png", 1.0 / 12}}));
        QCOMPARE(stepsOf(frames({"a", "b"}, false) + R"(, "animations": {"blink": ["b", "a"]}})",
                         "blink")
                     .at(0)
                     .first,
                 "b");
    }

    void anAnimationPlaysInTheGameWithNoSheetFile() {
        studio_.write("two.png", paint(8, 4, [](int x, int) {
                          return Rgba{x < 4 ? 200 : 0, 0, 0, 255};
                      }));
        const auto sheet = studio_.write(
            "two.json",
            R"({"frames": [{"filename": "on", "frame": {"x": 0, "y": 0, "w": 4, "h": 4}, "duration": 100},
            {"filename": "off", "frame": {"x": 4, "y": 0, "w": 4, "h": 4}, "duration": 300}]})");
        worldWith(sheet, R"("sheet": "two", "frame": "all", "play": {"speed": 2})");
        World world(
            exportScene(loadScene(studio_.path("scene.dusk")).scene, "level", studio_.path("game"))
                .sceneFile);
        QVERIFY(studio_.read("game/level.dusk").find("two.json") == std::string::npos);
        const auto redAt = [&](double time) {
            return pixelAt(studio_.draw(world, {.time = time}), 30, 25)[0];
        };
        QCOMPARE((std::array{redAt(0), redAt(0.049), redAt(0.05), redAt(0.199), redAt(0.2),
                             redAt(-0.01)}),
                 (std::array{200, 200, 0, 0, 200, 0}));

        const Handle sprite = world.find("It").value();
        world.set(sprite, "frame", std::string("on"));
        QCOMPARE(redAt(0.1), 200);
        VERIFY_CONTAINS(errorOf([&] { world.set(sprite, "frame", std::string("dim")); }),
                        R"(with a frame called "dim")");
    }

    void faultsNameTheirCause() {
        const auto faultOf = [&](const std::string& file, const QString& text) {
            return errorOf([&] {
                worldWith(studio_.write(file, text.toStdString()),
                          R"("sheet": "fx", "frame": "gone")");
            });
        };
        VERIFY_CONTAINS(faultOf("fx.plist", "bplist00"), "binary property list");
        VERIFY_CONTAINS(faultOf("fx.plist", "<plist><dict/></plist>"), "not a sprite sheet");
        VERIFY_CONTAINS(faultOf("fx.plist", plist(strings({"frame", "{{3,2},{21}}"}))),
                        R"(fx.plist:1: "frame" should be 4 numbers)");
        VERIFY_CONTAINS(faultOf("fx.plist", plist(strings({"frame", "{{3,2},{2,2}}"}))),
                        R"(has no frame called "gone")");
        VERIFY_CONTAINS(faultOf("other.plist", plist(strings({"frame", "{{3,2},{2,2}}"}))),
                        "other.png: no such file");
        VERIFY_CONTAINS(faultOf("fx.json", R"({"frames": [{"frame": {"x": 0}}]})"),
                        R"(frames[0].frame: the key "y" is missing)");
    }
};

DUSKLINE_SUITE("sheet", SheetTest, QCoreApplication)
#include "sheet_test.moc"
