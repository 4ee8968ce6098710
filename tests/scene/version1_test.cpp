#include "base/files.h"
#include "base/overloaded.h"
#include "base/text.h"
#include "scene/scene_file.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

#include <duskline/duskline.h>

#include <QJsonArray>
#include <QJsonDocument>

// The files in version1/ are what every later release must go on reading. Never change them.
using namespace duskline;
using namespace duskline::test;

namespace {

const std::filesystem::path folder = DUSKLINE_SOURCE_DIR "/tests/scene/version1";

bool matches(const PropertyValue& value, const QJsonValue& expected) {
    const auto isNear = [](double number, const QJsonValue& other) {
        return other.isDouble() && std::abs(number - other.toDouble()) < 1e-6;
    };
    return std::visit(
        Overloaded{
            [&](bool on) { return expected == on; },
            [&](double number) { return isNear(number, expected); },
            [&](Vec2 point) {
                return isNear(point.x, expected[0]) && isNear(point.y, expected[1]);
            },
            [&](Color color) { return expected.toString().toStdString() == formatColor(color); },
            [&](const std::string& text) {
                return expected.isString()
                           ? expected.toString().toStdString() == text
                           : QJsonDocument::fromJson('[' + QByteArray::fromStdString(text) +
                                                     ']')[0] == expected;
            }},
        value);
}

} // namespace

class Version1Test : public QObject {
    Q_OBJECT

    /// As it is, or as this version saves it.
    std::filesystem::path file() {
        QFETCH_GLOBAL(bool, saved);
        std::filesystem::path copy = scratch_.write(
            "everything.dusk", readFile(folder / "everything.dusk", limits::sceneFileBytes));
        if (saved)
            saveScene(loadScene(copy).scene, copy);
        return copy;
    }

    Scratch scratch_;

private slots:
    void initTestCase_data() {
        QTest::addColumn<bool>("saved");
        QTest::newRow("as released") << false;
        QTest::newRow("saved again") << true;
    }

    // Each line is [id, key, hour, value]. The ids from 100 on give no property, and so fix the
    // defaults.
    void everyPropertyHasItsValue() {
        World world(file(), Load::DataOnly);
        const QStringList lines =
            QString::fromStdString(readFile(folder / "expected.jsonl", limits::sceneFileBytes))
                .split('\n', Qt::SkipEmptyParts);
        QCOMPARE_GT(lines.size(), 700);
        const World bare = World::fromText(R"({"format": "duskline", "version": 1})");
        for (const QString& line : lines) {
            const QJsonArray entry = QJsonDocument::fromJson(line.toUtf8()).array();
            world.setHour(entry[2].toDouble());
            const bool isDefault = entry[0].isNull(); // Of the scene itself.
            QVERIFY2(matches((isDefault ? bare : world)
                                 .get({std::uint64_t(entry[0].toInt())},
                                      entry[1].toString().toStdString()),
                             entry[3]),
                     qPrintable(line));
        }
    }

    void sheetsTilesAndTheMapAreWhole() {
        const Scene scene = loadScene(file()).scene;
        const Sheet& sheet = *scene.sheets.at("walls");
        const auto beside = [&](const char* name) { return toUtf8(scratch_.path(name)); };
        QCOMPARE(
            std::tuple(sheet.source, sheet.mapId, sheet.tileSize, sheet.margin, sheet.spacing,
                       sheet.columns, sheet.count),
            std::tuple(beside("art/walls.json"), std::string("1"), Vec2{16, 8}, 1.0, 2.0, 3U, 6U));
        QVERIFY(sheet.images.at(1) == (SheetImage{beside("art/b.png"), beside("art/b_n.png"),
                                                  beside("art/b_e.png"), Color{1, 0, 1}, true}));
        const Tile expected{"door",
                            "Door",
                            1,
                            Rect{{2, 3}, {6, 8}},
                            true,
                            Vec2{9, 10},
                            {1, 2},
                            Color{0, 1, 0},
                            {{0, 0.25}, {2, 0.5}},
                            {{{0, 0}, {4, 0}, {0, 4}}},
                            {{{1, 1}, {2, 2}}},
                            {{"locked", true}}};
        QVERIFY(sheet.tile(7) == expected);

        const TileGrid grid({ringOf({{}, {16, 8}}), {{-1, -2}, {17, 9}}, true},
                            {{"walls", 7}, {"walls", 1, {{3, 4}, {0, 1}, {-1, 0}}, 0.5}},
                            {{-16, 0, 0}, {0, 0, 1}, {300, 8, 0}});
        QVERIFY(*std::get<Tiles>(scene.layers.at(0).objects.at(5)).grid == grid);
        QCOMPARE(
            std::tuple(scene.map->file, scene.map->level, scene.map->levelId, scene.map->origin),
            std::tuple(beside("town.ldtk"), std::string("Square"), std::string("abc"),
                       Vec2{32, 0}));
        QCOMPARE(entityOf(scene.map->imported->layers.at(0).objects.at(0)).name, "As imported");
    }

    void whatIsUnknownIsKeptAndReported() {
        const QString text = QString::fromStdString(readFile(file(), limits::sceneFileBytes));
        QStringList warnings;
        for (const std::string& warning : World(file(), Load::DataOnly).warnings())
            warnings << QString::fromStdString(warning);
        for (const char* unknown : {"fog", "sparkle", "later_key"}) {
            VERIFY_CONTAINS(text, '"' + QString(unknown) + '"');
            VERIFY_CONTAINS(warnings.join('\n'), '"' + QString(unknown) + '"');
        }
        VERIFY_CONTAINS(text, R"("thickness": [1, {"a": null}])");
    }
};

DUSKLINE_SUITE("version1", Version1Test, QCoreApplication)
#include "version1_test.moc"
