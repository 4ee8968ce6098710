#include "base/files.h"
#include "scene/file/migrations.h"
#include "scene/scene_file.h"
#include "scene/tables.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

/// No released version has moved a key yet, so this makes up a history in which three did.
class MigrationsTest : public QObject {
    Q_OBJECT

    /// Before version 3, a light's inner radius was a diameter.
    static void halveInnerRadius(Record record, std::span<const Property* const> given) {
        for (const Property* row : given)
            if (record.table->type == "light" && row->key == "glare")
                record.set(*row, Animated(std::get<Animated<double>>(record.get(*row)).at(0) / 2));
    }

    static Scene read(const std::string& members) {
        const std::array history{Migration{2,
                                           {{"light", "reach", "range"},
                                            {"scene", "day.veil", "sky.night"},
                                            {"layer", "shown", "visible"}}},
                                 Migration{3, {{"light", "range", "fade"}}, halveInnerRadius}};
        return parseSceneWith(R"({"format": "duskline", )" + members + '}', "/a.dusk", history)
            .scene;
    }

    static const Light& lightIn(const Scene& scene) {
        return std::get<Light>(scene.layers.at(0).objects.at(0));
    }

private slots:
    void aFileGoesThroughEachLaterStep_data() {
        QTest::addColumn<QString>("version");
        QTest::addColumn<QString>("light");
        QTest::newRow("none is 1") << ""
                                   << R"("reach": 70, "glare": 20)";
        QTest::newRow("1") << R"("version": 1, )"
                           << R"("reach": 70, "glare": 20)";
        QTest::newRow("2") << R"("version": 2, )"
                           << R"("range": 70, "glare": 20)";
        QTest::newRow("3") << R"("version": 3, )"
                           << R"("fade": 70, "glare": 10)";
    }

    void aFileGoesThroughEachLaterStep() {
        QFETCH(QString, version);
        QFETCH(QString, light);
        const Scene scene =
            read((version + R"("layers": [{"objects": [{"type": "light", )" + light + "}]}]")
                     .toStdString());
        QCOMPARE(lightIn(scene).fade.at(0), 70.0);
        QCOMPARE(lightIn(scene).innerRadius.at(0), 10.0);
        QVERIFY(lightIn(scene).unknown.empty());
    }

    void presetsOverridesSectionsAndTheLastImportGoToo() {
        const Scene scene =
            read(R"("day": {"veil": "#000000ff"}, "presets": {"P": {"reach": 5, "glare": 8}},
            "layers": [{"objects": [{"type": "light", "preset": "P", "reach": 6}]}],
            "map": {"file": "m.tmx", "imported": {"layers": [{"shown": false, "objects": [{"type": "light", "glare": 4}]}]}})");
        QCOMPARE(scene.environment.sky.night.at(0).a, 1.0F);
        QCOMPARE(scene.presets.at("P").fade.at(0), 5.0);
        QCOMPARE(lightIn(scene).fade.at(0), 6.0);
        QCOMPARE(lightIn(scene).innerRadius.at(0), 4.0);
        QVERIFY(lightIn(scene).overrides.contains("fade"));
        const Scene& imported = *scene.map.value().imported;
        QVERIFY(!imported.layers.at(0).visible);
        QCOMPARE(lightIn(imported).innerRadius.at(0), 2.0);
    }

    void aFaultKeepsItsLineAndTheKeyAsItWasTyped() {
        VERIFY_CONTAINS(
            errorOf([] {
                read("\n\"layers\": [{\"objects\": [\n{\"type\": \"light\",\n\"reach\": true}]}]");
            }),
            "a.dusk:4: layers[0].objects[0].reach: expected a number");
    }

    void theLastMigrationIsTheFormatsVersion() {
        QCOMPARE(formatMigrations().back().version, formatVersion);
    }

    // Duskline 0.1.0 would ignore a newer key, and draw another picture in silence.
    void eachRowIsAKeyOfVersion1() {
        const QStringList released =
            QString::fromStdString(readFile(DUSKLINE_SOURCE_DIR "/tests/scene/version1/keys.txt",
                                            limits::sceneFileBytes))
                .split('\n', Qt::SkipEmptyParts);
        std::vector<const Table*> tables{&tableOf(Scene()), &tableOf(Layer())};
        for (const Object& object : knownTypes<Object>())
            tables.push_back(recordOf(object).table);
        for (const Effect& effect : knownTypes<Effect>())
            tables.push_back(recordOf(effect).table);
        QStringList keys;
        for (const Table* table : tables)
            for (const Property& row : table->rows)
                if (row.since == 1 && table->type != "thing" && table->type != "water" &&
                    table->type != "lut")
                    keys << QString::fromUtf8(table->type) + ' ' + QString::fromUtf8(row.key);
        // A new row says `since = 2`.
        for (const QString& key : keys)
            QVERIFY2(released.contains(key), qPrintable(key));
    }
};

DUSKLINE_SUITE("migrations", MigrationsTest, QCoreApplication)
#include "migrations_test.moc"
