#include "base/files.h"
#include "exchange/sync/linking.h"
#include "exchange/sync/sync.h"
#include "scene/scene_file.h"
#include "tests/support/maps.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QFile>
#include <QProcess>

using namespace duskline;
using namespace duskline::test;

/// Real maps and sheets, against their own editors' pictures.
class CorpusTest : public QObject {
    Q_OBJECT

    static std::filesystem::path fileOf(const QString& name) {
        return pathFromUtf8((qEnvironmentVariable("DUSKLINE_CORPUS") + '/' + name).toStdString());
    }

    Image pictureOf(Scene scene, Vec2 origin, Vec2 size) {
        scene.size = size;
        saveScene(scene, studio_.write("scene.dusk", ""));
        World world(studio_.path("scene.dusk"));
        return studio_.draw(world, {.options = {.parallax = false}, .origin = origin});
    }

    void compare(const Scene& scene, const QString& reference, Vec2 origin = {}) {
        const Image theirs = loadImage(fileOf(reference));
        const double share = shareMatching(
            theirs, pictureOf(scene, origin, {double(theirs.width), double(theirs.height)}));
        QVERIFY2(share >= 0.99, qPrintable(reference + ": " + QString::number(share)));
    }

    void compareLevel(const QString& project, const QString& reference) {
        const QStringList parts = reference.mid(project.size() + 1).split('.');
        ImportLog log;
        Scene scene = sceneOfMap(linkTo(fileOf(project), parts[0].toStdString()), log);
        if (parts[1].startsWith("intgrid-")) {
            const TileGrid& values = gridOf(scene, parts[1].mid(8).toStdString());
            const Image cells = loadImage(fileOf(reference));
            Image ours(cells.width, cells.height);
            for (const PlacedTile& tile : values.tiles())
                ours.pixel(tile.x / int(values.layout().reach.max.x),
                           tile.y / int(values.layout().reach.max.y))[3] = 255;
            for (std::size_t alpha = 3; alpha < cells.rgba.size(); alpha += 4)
                QCOMPARE(ours.rgba[alpha], cells.rgba[alpha]);
            return;
        }
        for (Layer& layer : scene.layers)
            layer.visible = parts[1] != "background" || layer.mapId == "background";
        // The whole-level exports are from LDtk 1.5.3, which leaves a background's scale out of
        // them, though its window and its file have it. The exports from 1.2.0 check that scale.
        if (parts[1] == "expected") {
            auto& background = the<Sprite>(scene, "Background");
            background.position = background.position.at(0) / background.scale.at(0);
            background.scale = Vec2{1, 1};
        }
        compare(scene, reference);
    }

    Studio studio_;

private slots:
    void everyMapAndSheetImports_data() {
        QFile manifest(qEnvironmentVariable("DUSKLINE_CORPUS") + "/MANIFEST.tsv");
        if (!manifest.open(QIODevice::ReadOnly))
            QSKIP("DUSKLINE_CORPUS is not set");
        QTest::addColumn<QStringList>("row");
        for (const QString& line : QString::fromUtf8(manifest.readAll()).split('\n')) {
            const QStringList row = line.split('\t');
            if (QStringList{"tmx", "tmj", "json", "ldtk", "plist"}.contains(
                    row[0].section('.', -1)) &&
                row[4] != "dependency")
                QTest::newRow(qPrintable(row[0])) << row;
        }
    }

    void everyMapAndSheetImports() {
        QFETCH(QStringList, row);
        const std::filesystem::path file = fileOf(row[0]);
        ImportLog log;
        Scene scene = kindOf(file) == SourceKind::Map ? sceneOfMap(linkTo(file), log)
                                                      : sceneOfSheet(file, log);
        const Vec2 size = scene.bounds().size();
        const Image whole =
            pictureOf(scene, scene.topLeft, {std::min(size.x, 800.0), std::min(size.y, 800.0)});
        QVERIFY(whole != filled(whole.width, whole.height, pixelAt(whole, 0, 0)));
        const Scene saved =
            parseScene(formatScene(scene, studio_.path("a.dusk")), studio_.path("a.dusk")).scene;
        QVERIFY(saved == scene);
        QVERIFY(synced(saved, readSources(saved.map, saved.sheets)).scene == scene);

        for (const QString& reference : row[5].split(';').filter(".png")) {
            if (row[0].endsWith(".ldtk")) {
                compareLevel(row[0], reference);
                continue;
            }
            const QStringList hidden = QProcess::splitCommand(row[6]);
            for (Layer& layer : scene.layers)
                layer.visible =
                    layer.visible &&
                    !hidden.contains(QString::fromStdString(layer.name), Qt::CaseInsensitive);
            compare(scene, reference,
                    Vec2{row[7].section(',', 0, 0).toDouble(), row[7].section(',', 1).toDouble()} *
                        -1);
        }
    }
};

DUSKLINE_SUITE("corpus", CorpusTest, QCoreApplication)
#include "corpus_test.moc"
