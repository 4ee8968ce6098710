#include "base/limits.h"
#include "scene/scene_file.h"
#include "tests/package/commands.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <sys/resource.h>

using namespace duskline;
using namespace duskline::test;

/// Each limit of docs/limits.md is reached within 2 GB of address space.
class CapacityTest : public QObject {
    Q_OBJECT

    /// Why it failed, if it did.
    [[nodiscard]] QString failureOf(const QString& command, const std::string& file,
                                    const std::string& output = {}, QStringList more = {}) const {
        if (!output.empty())
            more << "-o" << scratch_.qtPath(output);
        const QString said =
            outputOf("prlimit", QStringList{"--as=2000000000", DUSKLINE_BIN_DIR "/duskline",
                                            command, scratch_.qtPath(file)} +
                                    more);
        return said.startsWith("failed") ? said : QString();
    }

    static std::string listOf(std::size_t count, const std::string& between,
                              const std::function<std::string(std::size_t)>& item) {
        std::string text;
        for (std::size_t i = 0; i < count; ++i)
            text += (i > 0 ? between : "") + item(i);
        return text;
    }

    void writeMap(const std::string& name, int side, const std::string& inside) {
        std::string text = tmx(side, side, inlineTileset() + '@');
        scratch_.write(name, text.replace(text.find('@'), 1, inside));
    }

    Scratch scratch_;

private slots:
    void initTestCase() {
        scratch_.write("tiles.png", noise(64, 64));
        scratch_.write("prop.png", noise(8, 8));
    }

    // This comes first, since the measure is the most that any child has used.
    void aSmallPictureOfAVastLitMapTakesUnder500Megabytes() {
        const auto wallAt = [](std::size_t i) {
            return i % 2000 % 5 == 0 && i / 2000 % 3 == 0 ? (i % 7 == 0 ? "2" : "3") : "1";
        };
        std::string text = tmx(
            2000, 1840,
            inlineTileset() +
                R"(<layer name="A" width="2000" height="1840"><data encoding="csv">@</data></layer>)");
        scratch_.write("vast.tmx", text.replace(text.find('@'), 1,
                                                listOf(std::size_t{2000} * 1840, ",", wallAt)));
        scratch_.write(
            "vast.dusk",
            sceneText(
                R"("sun": {"enabled": true}, "sky": {"ambient": "#606060"})",
                R"({"type": "occluder", "shape": "circle", "radius": 6, "for_each": {"sheet": "tiles", "tiles": [2]}},
               {"type": "light", "fade": 100, "for_each": {"sheet": "tiles", "tiles": [1]}})"));
        QCOMPARE(failureOf("import", "vast.tmx", "vast.dusk"), "");
        QCOMPARE(failureOf("render", "vast.dusk", "vast.png", {"--scale", "0.02", "--hour", "10"}),
                 "");
        rusage usage{};
        getrusage(RUSAGE_CHILDREN, &usage);
        QCOMPARE_LT(usage.ru_maxrss, 500'000'000 / 1024);
    }

    void aMillionObjects_data() {
        QTest::addColumn<QString>("members");
        QTest::newRow("lights") << R"("type": "light", "fade": 20, "glare": 2, "color": "#ff8040")";
        QTest::newRow("sprites") << R"("type": "sprite", "image": "prop.png")";
        QTest::newRow("occluders") << R"("type": "occluder", "shape": "box", "size": [4, 4])";
    }
    void aMillionObjects() {
        QFETCH(QString, members);
        const std::string start = '{' + members.toStdString() + R"(, "position": [)";
        scratch_.write(
            "many.dusk",
            R"({"format": "duskline", "size": [16000, 16000], "sun": {"enabled": true}, "layers": [{"objects": [)" +
                listOf(limits::objectsPerScene, ",\n",
                       [&](std::size_t i) {
                           return start + std::to_string(i % 1000 * 16) + ',' +
                                  std::to_string(i / 1000 * 16) + "]}";
                       }) +
                "]}]}");
        QCOMPARE(failureOf("render", "many.dusk", "many.png", {"--scale", "0.04"}), "");
        QCOMPARE(failureOf("export", "many.dusk", "out"), "");
    }

    void aMapOfManyObjects() {
        writeMap("objects.tmx", 400,
                 "<objectgroup>" + listOf(limits::objectsPerMap, "\n", [](std::size_t i) {
                     return "<object gid='1' id='" + std::to_string(i + 1) + "' x='" +
                            std::to_string(i % 400 * 16) + "' y='" + std::to_string(i / 400 * 16) +
                            "'/>";
                 }) + "</objectgroup>");
        QCOMPARE(failureOf("import", "objects.tmx", "objects.dusk"), "");
        QCOMPARE(failureOf("sync", "objects.dusk"), "");
    }

    void mapsOfManyTilesTagsAndValues() {
        const auto layerOf = [](int side, const std::string& data) {
            return "<layer width='" + std::to_string(side) + "' height='" + std::to_string(side) +
                   "'>" + data + "</data></layer>";
        };
        writeMap("tiles.tmx", 5656,
                 layerOf(5656, "<data encoding='csv'>" +
                                   listOf(std::size_t{5656} * 5656, ",", [](std::size_t i) {
                                       return std::to_string(1 + i % 7);
                                   })));
        writeMap("tags.tmx", 2828,
                 layerOf(2828, "<data>" + listOf(std::size_t{2828} * 2828, "\n",
                                                 [](std::size_t) { return "<tile gid='3'/>"; })));
        scratch_.write(
            "values.tmj",
            R"({"type": "map", "orientation": "orthogonal", "width": 4999, "height": 4999, "tilewidth": 16, "tileheight": 16,
            "tilesets": [{"firstgid": 1, "name": "t", "tilewidth": 16, "tileheight": 16, "image": "tiles.png"}],
            "layers": [{"type": "tilelayer", "width": 4999, "height": 4999, "data": [)" +
                listOf(std::size_t{4999} * 4999, ",", [](std::size_t) { return "3"; }) + "]}]}");
        for (const std::string map : {"tiles.tmx", "tags.tmx", "values.tmj"}) {
            QCOMPARE(failureOf("import", map, map + ".dusk"), "");
            QCOMPARE(failureOf("render", map + ".dusk", "map.png", {"--scale", "0.01"}), "");
        }
    }

    void theLargestPictureIsWrittenAndDrawn() {
        const QString size = R"("size": [16384, 16384], "background": "#123456")";
        scratch_.write("blank.dusk", sceneText(size));
        QCOMPARE(failureOf("render", "blank.dusk", "blank.png"), "");
        scratch_.write("art.dusk",
                       sceneText(R"("size": [16384, 16384])",
                                 R"({"type": "sprite", "image": "blank.png", "origin": [0, 0]})"));
        for (const QStringList& flags :
             {QStringList{"--scale", "0.05"}, QStringList{"--view", "9000,9000,1280,720"}}) {
            QCOMPARE(failureOf("render", "art.dusk", "art.png", flags), "");
            QCOMPARE(pixelAt(loadImage(scratch_.path("art.png")), 600, 600),
                     (Rgba{0x12, 0x34, 0x56, 255}));
        }
    }
};

DUSKLINE_SUITE("capacity", CapacityTest, QCoreApplication)
#include "capacity_test.moc"
