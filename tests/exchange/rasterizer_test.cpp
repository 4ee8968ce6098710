#include "scene/scene_file.h"
#include "tests/support/maps.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QProcess>

using namespace duskline;
using namespace duskline::test;

/// Seeded maps, drawn by us and by Tiled's own tmxrasterizer. That is Debian 12's 1.8 or, from
/// scripts/check-release, 1.12 or later.
class RasterizerTest : public QObject {
    Q_OBJECT

    /// The share of Tiled's opaque pixels that we match, and the same the other way round.
    double agreementOn(const std::string& map) {
        const QString version = newRasterizer_.isEmpty() ? "1.8.2" : "1.12.2";
        Scene scene = imported(
            studio_.write("map.tmx", QString::fromStdString(map)
                                         .replace("<map ", "<map tiledversion='" + version + "' ")
                                         .toStdString()));
        QProcess tiled;
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        tiled.setProcessEnvironment(environment);
        tiled.start(newRasterizer_.isEmpty() ? "tmxrasterizer" : newRasterizer_,
                    {"--no-smoothing", studio_.qtPath("map.tmx"), studio_.qtPath("tiled.png")});
        if (!tiled.waitForFinished(-1) || tiled.exitCode() != 0)
            throw std::runtime_error("tmxrasterizer failed: " +
                                     tiled.readAllStandardError().toStdString());
        const Image theirs = loadImage(studio_.path("tiled.png"));

        // Its picture is the map's bounds, and grows by the layers' offsets.
        scene.size = {double(theirs.width), double(theirs.height)};
        saveScene(scene, studio_.path("scene.dusk"));
        World world(studio_.path("scene.dusk"));
        const Image ours =
            studio_.draw(world, {.options = {.parallax = false}, .origin = scene.topLeft});
        return std::min(shareMatching(theirs, ours), shareMatching(ours, theirs));
    }

    static Gids randomGids(Dice& dice, std::size_t count, std::uint32_t flags) {
        Gids gids(count);
        for (std::uint32_t& gid : gids)
            gid = dice.below(6) == 0
                      ? 0
                      : std::uint32_t(1 + dice.below(7) + (dice.below(16) << 28U & flags));
        return gids;
    }

    Studio studio_;
    const QString newRasterizer_ = qEnvironmentVariable("DUSKLINE_NEW_TMXRASTERIZER");
    // Tiles larger than any cell, with a margin, spacing, an offset and a colour key; and two more.
    const QString tilesets_ = R"(
        <tileset firstgid="1" name="big" tilewidth="24" tileheight="36" margin="3" spacing="2">
            <tileoffset x="-3" y="5"/><image source="keyed.png" trans="ff00ff"/></tileset>
        <tileset firstgid="5" name="small" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>)";

private slots:
    void initTestCase() {
        studio_.write("tiles.png", noise(64, 16));
        const Image art = noise(56, 80, 2);
        studio_.write(
            "keyed.png", paint(56, 80, [&](int x, int y) {
                return (x / 5 + y / 7) % 3 == 0 ? Rgba{255, 0, 255, 255} : pixelAt(art, x, y);
            }));
    }

    void tileLayersMatch_data() {
        QTest::addColumn<QString>("attributes");
        for (const char* order : {"right-down", "right-up", "left-down", "left-up"})
            QTest::newRow(order) << QString(R"(renderorder="%1")").arg(order);
        QTest::newRow("isometric") << R"(orientation="isometric" tilewidth="32" tileheight="16")";
        for (const char* shape : {"staggered", "hexagonal"})
            for (const char* axis : {"x", "y"})
                for (const char* index : {"odd", "even"})
                    QTest::addRow("%s %s %s", shape, axis, index)
                        << QString(
                               R"(orientation="%1" staggeraxis="%2" staggerindex="%3" tilewidth="23" tileheight="20" hexsidelength="8")")
                               .arg(shape, axis, index);
        if (newRasterizer_.isEmpty())
            return;
        QTest::newRow("odd hexagonal")
            << R"(orientation="hexagonal" staggeraxis="y" tilewidth="23" tileheight="21" hexsidelength="8")";
        for (const char* skew : {R"(skewx="5")", R"(skewy="-3")", R"(skewx="-4" skewy="2")"})
            QTest::addRow("oblique %s", skew) << QString(R"(orientation="oblique" )") + skew;
    }

    void tileLayersMatch() {
        QFETCH(QString, attributes);
        Dice dice(3);
        const std::uint32_t flags =
            flippedX | flippedY | (attributes.contains("hexagonal") ? 0 : flippedDiagonally);
        const QString layers =
            tileLayer(1, "Ground", 21, randomGids(dice, std::size_t{21} * 18, flags)) +
            tileLayer(2, "Mist", 21, randomGids(dice, std::size_t{21} * 18, flags),
                      R"(opacity="0.6" tintcolor="#ffc080" offsetx="7" offsety="2")");
        QCOMPARE_GE(agreementOn(tmx(21, 18, tilesets_ + layers, attributes)), 0.999);
    }

    // Tiled's rounding of such cells depends on the corner of the view, so the layer has no offset.
    void isometricCellsOfOddSizeMatch() {
        Dice dice(6);
        QCOMPARE_GE(
            agreementOn(
                tmx(21, 18,
                    tilesets_ + tileLayer(1, "A", 21, randomGids(dice, std::size_t{21} * 18, 0)),
                    R"(orientation="isometric" tilewidth="33" tileheight="17")")),
            0.999);
    }

    void turnedHexagonsMatch() {
        Dice dice(4);
        QCOMPARE_GE(
            agreementOn(tmx(
                9, 9, tilesets_ + tileLayer(1, "A", 9, randomGids(dice, 81, 0xf0000000)),
                R"(orientation="hexagonal" staggeraxis="x" tilewidth="60" tileheight="60" hexsidelength="30")")),
            0.99);
    }

    void tileObjectsMatch_data() {
        QTest::addColumn<QString>("alignment");
        QTest::addColumn<QString>("attributes");
        for (const char* alignment : {"unspecified", "topleft", "center", "right", "bottomright"})
            QTest::newRow(alignment) << alignment << "";
        QTest::newRow("isometric") << "unspecified"
                                   << R"(orientation="isometric" tilewidth="32" tileheight="16")";
        if (!newRasterizer_.isEmpty())
            QTest::newRow("oblique") << "unspecified"
                                     << R"(orientation="oblique" skewx="8")";
    }

    void tileObjectsMatch() {
        QFETCH(QString, alignment);
        QFETCH(QString, attributes);
        Dice dice(5);
        QString objects;
        for (const std::uint32_t gid :
             randomGids(dice, 30, flippedX | flippedY | flippedDiagonally))
            if (const std::size_t scale = 1 + dice.below(2); gid != 0)
                objects +=
                    QString(
                        R"(<object id="%1" gid="%2" x="%3" y="%4" width="%5" height="%6" rotation="%7"/>)")
                        .arg(objects.size() + 1)
                        .arg(gid)
                        .arg(2 * dice.below(160))
                        .arg(2 * dice.below(160))
                        .arg(((gid & 15) < 5 ? 24 : 16) * scale)
                        .arg((gid & 15) < 5 ? 36 : 48)
                        .arg(90 * dice.below(4));
        // On isometric maps, the rasterizer sorts by another y than Tiled's own window does.
        const QString group =
            attributes.isEmpty() ? "<objectgroup>" : R"(<objectgroup draworder="index">)";
        const QString tilesets = QString(tilesets_).replace(
            "<tileset ", "<tileset objectalignment=\"" + alignment + "\" ");
        QCOMPARE_GE(
            agreementOn(tmx(20, 20, tilesets + group + objects + "</objectgroup>", attributes)),
            0.999);
    }

    void imageLayersMatch() {
        QCOMPARE_GE(agreementOn(tmx(12, 12, R"(
            <imagelayer name="Sky" repeatx="1" repeaty="1" offsetx="5" offsety="9"><image source="tiles.png"/></imagelayer>
            <imagelayer name="Fence" repeatx="1" offsetx="0" offsety="40" opacity="0.5"><image source="keyed.png" trans="ff00ff"/></imagelayer>)")),
                    0.999);
    }

    void blendModesMatchOnLayersAndInGroups() {
        if (newRasterizer_.isEmpty())
            QSKIP("Tiled 1.8 has no blend modes.");
        const QString ground = tilesets_ + tileLayer(1, "Ground", 2, {5, 6, 7, 8});
        for (const char* mode : {"multiply", "screen", "darken", "difference", "add"}) {
            const QString attribute = QString(R"(mode="%1")").arg(mode);
            QCOMPARE_GE(
                agreementOn(tmx(2, 2, ground + tileLayer(2, "Over", 2, {8, 7, 6, 5}, attribute))),
                0.999);
            QCOMPARE_GE(agreementOn(tmx(2, 2,
                                        ground + "<group " + attribute + '>' +
                                            tileLayer(2, "Over", 2, {8, 7, 6, 5}) + "</group>")),
                        0.999);
        }
    }
};

DUSKLINE_SUITE("rasterizer", RasterizerTest, QCoreApplication)
#include "rasterizer_test.moc"
