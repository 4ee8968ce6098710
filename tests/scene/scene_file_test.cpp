#include "base/files.h"
#include "scene/presets.h"
#include "scene/problems.h"
#include "scene/scene_file.h"
#include "scene/walk.h"
#include "tests/support/file_size_limit.h"
#include "tests/support/samples.h"
#include "tests/support/suite.h"

#include <QJsonDocument>

using namespace duskline;
using namespace duskline::test;
namespace fs = std::filesystem;

namespace {

constexpr const char* anyFile = "/levels/town.dusk";

Scene parsed(const std::string& text) {
    return parseScene(text, anyFile).scene;
}

QString formatted(const Scene& scene) {
    return QString::fromStdString(formatScene(scene, anyFile));
}

template <class Type>
Type& objectAt(Scene& scene, std::size_t index) {
    return std::get<Type>(scene.layers.at(0).objects.at(index));
}

} // namespace

class SceneFileTest : public QObject {
    Q_OBJECT

private slots:
    void everyRowSurvivesASave();
    void defaultsAreLeftOutAndNumbersAreShort();
    void movingALightChangesOneLine();
    void unknownKeysAndTypesSurviveAndAreReported();
    void missingAndDoubledIdsLoseNoObject();
    void filesAsUsersSaveThemMeanTheSame();
    void faultsNameTheFileThePlaceAndTheCause_data();
    void faultsNameTheFileThePlaceAndTheCause();
    void damagedTextNeverEscapesAsAnotherFailure();
    void saveAsRebasesPaths();
    void pathsStayShortThroughASymbolicLink();
    void aFailedSaveLeavesTheOldFile();
    void shippedScenesAreInSavedForm();
};

void SceneFileTest::everyRowSurvivesASave() {
    const std::string image = toUtf8(fs::absolute("/levels/art/a.png"));
    for (unsigned seed = 0; seed < 40; ++seed) {
        Dice dice(seed);
        Scene scene = sceneWithEveryType();
        forEachRecord(scene, [&](Id, Record record) {
            for (const Property& row : record.table->rows) {
                QVERIFY(!row.help.empty() && !row.label.empty());
                QVERIFY(row.storable(row.defaultValue) == row.defaultValue);
                record.set(row, otherValue(row, dice, seed % 2 == 1, image));
                QVERIFY2(record.get(row) != row.defaultValue, row.key.data());
            }
        });
        forEachObject(scene, [](Object& object) {
            if (auto* light = std::get_if<Light>(&object)) // It now names a preset.
                light->overrides = differencesBetween(*light, Light());
        });
        const QString text = formatted(scene);
        QVERIFY(QJsonDocument::fromJson(text.toUtf8()).isObject());
        QVERIFY2(parsed(text.toStdString()) == scene, qPrintable(text));
        QCOMPARE(formatted(parsed(text.toStdString())), text);
    }
}

void SceneFileTest::defaultsAreLeftOutAndNumbersAreShort() {
    const Scene scene = parsed(sceneText(R"("hour": 12.0, "sky": {"ambient": "#FFFFFFFF"})", R"(
        {"fade": 0.10, "intensity": 1, "position": [1e6, -0.0], "type": "light"})"));
    QCOMPARE(formatted(scene), R"({
  "format": "duskline",
  "version": 1,
  "layers": [
    {"id": 1, "name": "World", "objects": [
      {"type": "light", "id": 2, "position": [1000000, 0], "fade": 0.1}
    ]}
  ]
}
)");
}

void SceneFileTest::movingALightChangesOneLine() {
    Scene scene =
        parsed(sceneText({}, R"({"type": "light"}, {"type": "light"}, {"type": "light"})"));
    const QStringList before = formatted(scene).split('\n');
    objectAt<Light>(scene, 2).position = Vec2{12.5, 40};
    const QStringList after = formatted(scene).split('\n');
    QCOMPARE(after.size(), before.size());
    int changed = 0;
    for (qsizetype i = 0; i < after.size(); ++i)
        changed += after[i] != before[i] ? 1 : 0;
    QCOMPARE(changed, 1);
}

void SceneFileTest::unknownKeysAndTypesSurviveAndAreReported() {
    const QByteArray text = R"({"format": "duskline", "version": 1, "studio": {"a": [1, 2.5, null]},
        "sky": {"fog": true}, "sky.night": 3, "layers": [{"id": 1, "team": "x", "objects": [
        {"type": "light", "id": 2, "name": "Lamp", "colour": "#ff0000",
         "properties": {"guid": 18446744073709551615},
         "fade": {"keys": [{"hour": 1, "value": 2, "note": "n"}], "loop": false}},
        {"type": "spawner", "id": 3, "position": [1, 2], "waves": [3]},
        {"type": "sprite", "id": 4, "image": "a.png",
         "effects": [{"type": "vortex", "center": [0, 0]}, {"type": "blur", "size": 2}]}]}]})";
    const Scene scene = parsed(text.toStdString());
    QCOMPARE(QJsonDocument::fromJson(formatted(scene).toUtf8()), QJsonDocument::fromJson(text));
    VERIFY_CONTAINS(formatted(scene), "18446744073709551615");

    QString messages;
    for (const Problem& problem : findProblems(scene))
        messages += QString::fromStdString(problem.message.text()) + '\n';
    for (const char* expected :
         {R"(light "Lamp": the key "colour")", R"(did you mean "color"?)",
          R"(did you mean "centre"?)", R"("sky.fog")", R"("spawner")", R"("blur")",
          R"(a key of "fade" has "note")", R"(write "sky": {"night")"})
        VERIFY_CONTAINS(messages, expected);
}

void SceneFileTest::missingAndDoubledIdsLoseNoObject() {
    Scene scene = parsed(sceneText({}, R"({"type": "light", "id": 7}, {"type": "light"},
                                          {"type": "light", "id": 7}, {"type": "light", "id": -1})"));
    QCOMPARE(scene.layers[0].id, 8U);
    std::vector<Id> ids;
    for (const Object& object : scene.layers[0].objects)
        ids.push_back(entityOf(object).id);
    QCOMPARE(ids, (std::vector<Id>{7, 9, 10, 11}));
}

void SceneFileTest::filesAsUsersSaveThemMeanTheSame() {
    const Scene clean = parsed(sceneText({}, R"({"type": "sprite", "image": "art/a.png",
        "tint": "#abcdef", "filter": "linear", "scale": [0.5, 0.5], "opacity": {"keys": [
        {"hour": 1, "value": 0}, {"hour": 2, "value": 1}]}})"));
    const QString typed = QString::fromStdString(sceneText({}, R"({"type": "Sprite",
        "image": ".\\art\\a.png", "tint": "#ABCDEF", "filter": "Linear", "scale": 0.5,
        "opacity": {"keys": [{"hour": 2.0, "value": 1}, {"hour": 1, "value": 0}]}})"));
    QVERIFY(parsed("\xef\xbb\xbf" + QString(typed).replace("\n", "\r\n").toStdString()) == clean);
}

void SceneFileTest::faultsNameTheFileThePlaceAndTheCause_data() {
    QTest::addColumn<QByteArray>("text");
    QTest::addColumn<QString>("message");
    const auto object = [](const char* name, const QString& members, const QString& message) {
        QTest::newRow(name) << QByteArray::fromStdString(sceneText({}, "\n\n{" + members + "}\n"))
                            << "/levels/town.dusk:3: " + message;
    };
    const QString light = R"("type": "light", )";
    const QString place = "layers[0].objects[0]";
    object("type", light + R"("glare": "20")", place + R"(.glare: expected a number, found "20")");
    object("range", light + R"("fade": -1)", place + ".fade: expected a number from 0 to 10000000");
    object("huge", light + R"("position": [0, 1e300])", place + ".position[1]: expected a number");
    object("point", light + R"("position": [1, 2, 3])", place + ".position: expected two numbers");
    object("colour", light + R"("color": "#12345g")", place + ".color: expected a colour");
    object("choice", light + R"("falloff": "x")", place + R"(.falloff: expected "smooth")");
    object("no keys", light + R"("fade": {"keys": []})", place + ".fade.keys: there must be");
    object("key", light + R"("fade": {"keys": [{"hour": 25, "value": 1}]})",
           place + ".fade.keys[0].hour: expected a number from 0 to 24, found 25");
    object("no type", R"("name": "x")", place + R"(: the key "type" is missing)");
    object("doubled", light + R"("fade": 1, "fade": 2)", R"(the key "fade" stands twice)");
    object("comma", light, "a trailing comma");
    object("comment", light + "/* x */", "a comment");
    object("backslash", R"("image": "art\pond.png")", "a single backslash");
    object("nesting", R"("a": )" + QString(100000, '['), "brackets nest deeper than the limit");
    object("effects",
           R"("type": "sprite", "effects": [)" + QStringList(9, R"({"type": "vortex"})").join(',') +
               "]",
           place + ".effects[8]: a sprite can have at most 8 effects");

    const auto whole = [](const char* name, const QByteArray& text, const QString& message) {
        QTest::newRow(name) << text << "/levels/town.dusk:" + message;
    };
    whole("empty", "", "1: the file is empty");
    whole("cut", "{\n\"format\": \"dusk", "2: ");
    whole("unclosed", "{\n\"format\": 1", "2: the file ends too early");
    whole("merge", "{\n<<<<<<< HEAD\n", "2: a merge conflict marker");
    whole("latin-1", "{\"a\": \"caf\xe9\"}", "1: the text is not UTF-8");
    whole("utf-16", QByteArray("\xff\xfe{\0}\0", 6), "1: the file is UTF-16");
    whole("other json", R"({"tiledversion": "1.8"})", "1: not a Duskline scene");
    whole("list", "[]", "1: not a Duskline scene");
    whole("newer", R"({"format": "duskline", "version": 3})",
          "1: version: the file is of format version 3");
}

void SceneFileTest::faultsNameTheFileThePlaceAndTheCause() {
    QFETCH(QByteArray, text);
    QFETCH(QString, message);
    VERIFY_CONTAINS(errorOf([&] { parsed(text.toStdString()); }), message);
}

void SceneFileTest::damagedTextNeverEscapesAsAnotherFailure() {
    Dice dice(5);
    Scene scene = sceneWithEveryType();
    forEachRecord(scene, [&](Id, Record record) {
        for (const Property& row : record.table->rows)
            record.set(row, otherValue(row, dice, dice.below(2) == 0, "/a.png"));
    });
    const std::string whole = formatScene(scene, anyFile);
    int refused = 0;
    for (int round = 0; round < 1000; ++round) {
        std::string text = whole;
        const std::string_view noise = "{}[]\",:-e0.9t \\";
        text[dice.below(text.size())] = noise[dice.below(noise.size())];
        const QString message = errorOf([&] { parsed(text); });
        QVERIFY2(message.isEmpty() || message.startsWith(anyFile), qPrintable(message));
        refused += message.isEmpty() ? 0 : 1;
    }
    QCOMPARE_GT(refused, 300);
}

void SceneFileTest::saveAsRebasesPaths() {
    Scratch scratch;
    scratch.write("b/c/keep", "");
    const fs::path first =
        scratch.write("a/x.dusk", sceneText({}, R"({"type": "sprite", "image": "art/p.png"})"));
    saveScene(loadScene(first).scene, scratch.path("b/c/y.dusk"));
    VERIFY_CONTAINS(QString::fromStdString(scratch.read("b/c/y.dusk")), R"("../../a/art/p.png")");
    saveScene(loadScene(scratch.path("b/c/y.dusk")).scene, first);
    VERIFY_CONTAINS(QString::fromStdString(scratch.read("a/x.dusk")), R"("art/p.png")");
}

void SceneFileTest::pathsStayShortThroughASymbolicLink() {
#ifdef Q_OS_WIN
    QSKIP("MinGW's library cannot make links.");
#endif
    Scratch scratch;
    scratch.write("real/deep/art/p.png", "");
    fs::create_directory_symlink(scratch.path("real/deep"), scratch.path("link"));
    Scene scene = parsed(sceneText({}, R"({"type": "sprite"})"));
    objectAt<Sprite>(scene, 0).image = toUtf8(scratch.path("link/art/p.png"));
    saveScene(scene, scratch.path("link/x.dusk"));
    VERIFY_CONTAINS(QString::fromStdString(scratch.read("real/deep/x.dusk")), R"("art/p.png")");

    fs::create_symlink(scratch.path("real/deep/x.dusk"), scratch.path("alias.dusk"));
    saveScene(Scene(), scratch.path("alias.dusk"));
    QVERIFY(fs::is_symlink(scratch.path("alias.dusk")));
    QVERIFY(loadScene(scratch.path("real/deep/x.dusk")).scene == Scene());
}

void SceneFileTest::aFailedSaveLeavesTheOldFile() {
    Scratch scratch;
    const fs::path file = scratch.write("x.dusk", "old");
    {
        FILL_DISK_AFTER(16);
        VERIFY_CONTAINS(errorOf([&] { saveScene(Scene(), file); }), "x.dusk: cannot be written");
    }
    fs::permissions(file, fs::perms::owner_read);
    VERIFY_CONTAINS(errorOf([&] { saveScene(Scene(), file); }), "read-only");
    QCOMPARE(scratch.read("x.dusk"), "old");
    QCOMPARE(std::distance(fs::directory_iterator(file.parent_path()), {}), 1);
    VERIFY_CONTAINS(errorOf([&] { loadScene(scratch.path("X.DUSK")); }), "letter case differs");
}

void SceneFileTest::shippedScenesAreInSavedForm() {
    int count = 0;
    for (const auto& entry : fs::recursive_directory_iterator(DUSKLINE_SOURCE_DIR "/resources")) {
        if (entry.path().extension() != ".dusk")
            continue;
        const Scene scene = loadScene(entry.path()).scene;
        QVERIFY2(findProblems(scene).empty(), toUtf8(entry.path()).c_str());
        QVERIFY2(formatScene(scene, entry.path()) == readFile(entry.path(), 1U << 24U),
                 toUtf8(entry.path()).c_str());
        ++count;
    }
    QCOMPARE_GE(count, 2);
}

DUSKLINE_SUITE("scene_file", SceneFileTest, QCoreApplication)
#include "scene_file_test.moc"
