#include "exchange/sync/linking.h"
#include "scene/placement.h"
#include "tests/support/maps.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QPainter>

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr const char* definitions = R"("defs": {
    "tilesets": [
        {"uid": 1, "identifier": "Cave", "relPath": "cave.png", "pxWid": 37, "pxHei": 37, "tileGridSize": 16, "padding": 2, "spacing": 1,
         "enumTags": [{"enumValueId": "Torch", "tileIds": [3]}], "customData": [{"tileId": 3, "data": "hot"}]},
        {"uid": 2, "identifier": "Icons", "relPath": null, "embedAtlas": "LdtkIcons", "pxWid": 512, "pxHei": 1024, "tileGridSize": 16},
        {"uid": 3, "identifier": "Source", "relPath": "source.gif", "pxWid": 32, "pxHei": 32, "tileGridSize": 16}],
    "layers": [
        {"uid": 10}, {"uid": 11, "identifier": "Walls", "intGridValues": [
            {"value": 1, "identifier": "stone", "color": "#808080"}, {"value": 4, "identifier": null, "color": "#0000FF"}]},
        {"uid": 12, "parallaxFactorX": 0.5, "parallaxFactorY": 0.5, "parallaxScaling": true}],
    "entities": [
        {"uid": 20, "tileRenderMode": "FitInside"}, {"uid": 21, "tileRenderMode": "Cover"}, {"uid": 22, "tileRenderMode": "Repeat"},
        {"uid": 23, "tileRenderMode": "NineSlice", "nineSliceBorders": [2, 3, 4, 5]}, {"uid": 24, "renderMode": "Ellipse"}]})";

QString level(const QString& name, const QString& layers, const QString& more = {}) {
    return QString(
               R"({"identifier": "%1", "iid": "id of %1", "pxWid": 64, "pxHei": 48, "__bgColor": "#102030", %3
        "layerInstances": [%2]})")
        .arg(name, layers, more);
}

QString layer(const QString& name, const QString& type, int uid, const QString& more) {
    return QString(
               R"({"__identifier": "%1", "__type": "%2", "layerDefUid": %3, "__gridSize": 16, "__cWid": 4, %4})")
        .arg(name, type, QString::number(uid), more);
}

QString entity(const QString& name, int uid, int tileset = 1) {
    return QString(
               R"({"__identifier": "%1", "iid": "%1", "defUid": %2, "px": [32, 40], "__pivot": [0.5, 1], "width": 40, "height": 20,
        "__tile": {"tilesetUid": %3, "x": 2, "y": 2, "w": 16, "h": 16},
        "fieldInstances": [{"__identifier": "color", "__value": "#FF0000"}, {"__identifier": "unset", "__value": null},
                           {"__identifier": "path", "__value": [{"cx": 1, "cy": 2}]}]})")
        .arg(name)
        .arg(uid)
        .arg(tileset);
}

} // namespace

class LdtkTest : public QObject {
    Q_OBJECT

    std::filesystem::path project(const QString& members) {
        return studio_.write(
            "game.ldtk",
            QString(R"({"jsonVersion": "1.5.3", %1, %2})").arg(definitions, members).toStdString());
    }
    Scene read(const QString& layers, const QString& more = {}) {
        return imported(project(R"("levels": [)" + level("One", layers, more) + "]"));
    }
    Image picture() {
        World world(studio_.path("scene.dusk"));
        return studio_.draw(world);
    }
    /// The level's colour, with whatever QPainter adds from the tileset.
    Image painted(const std::function<void(QPainter&, const QImage& cave)>& work) {
        QImage canvas(64, 48, QImage::Format_ARGB32_Premultiplied);
        canvas.fill(QColor(16, 32, 48));
        QPainter painter(&canvas);
        work(painter, QImage(studio_.qtPath("cave.png")));
        return paint(64, 48, [&](int x, int y) {
            const QColor color = canvas.pixelColor(x, y);
            return Rgba{color.red(), color.green(), color.blue(), 255};
        });
    }

    Studio studio_;

private slots:
    void initTestCase() { studio_.write("cave.png", noise(37, 37)); }

    void layersStackFrontFirstAndTilesBackFirst() {
        Scene scene = read(
            layer(
                "Decor", "Tiles", 10,
                R"("__tilesetDefUid": 1, "__opacity": 0.5, "__pxTotalOffsetX": 3, "__pxTotalOffsetY": -2,
                "gridTiles": [{"px": [16, 16], "src": [19, 19], "f": 2}])") +
            "," +
            layer("Walls", "IntGrid", 11,
                  R"("__tilesetDefUid": 1, "intGridCsv": [1, 0, 0, 4], "autoLayerTiles": [
                {"px": [16, 16], "src": [2, 2], "f": 1}, {"px": [16, 16], "src": [19, 2], "f": 0, "a": 0.25},
                {"px": [27, 5], "src": [2, 19], "f": 3}])"));
        QCOMPARE_LE(
            worstDifference(
                picture(), painted([](QPainter& painter, const QImage& cave) {
                    painter.drawImage(16, 16, cave.copy(2, 2, 16, 16).mirrored(true, false));
                    painter.setOpacity(0.25);
                    painter.drawImage(16, 16, cave.copy(19, 2, 16, 16));
                    painter.setOpacity(1);
                    painter.drawImage(27, 5, cave.copy(2, 19, 16, 16).mirrored(true, true));
                    painter.setOpacity(0.5);
                    painter.drawImage(19, 14, cave.copy(19, 19, 16, 16).mirrored(false, true));
                })),
            3);
        QCOMPARE(gridOf(scene, "Walls").stamps().at(1), (Stamp{"Walls values", 4}));
        QCOMPARE(scene.sheets.at("Walls values")->tile(1).className, "stone");
        QCOMPARE(scene.sheets.at("Cave")->tile(3).className, "Torch");
        QCOMPARE(scene.sheets.at("Cave")->tile(3).properties.at("data"), CustomValue("hot"));
    }

    void aTilesetThatCannotBeReadIsNamedAndItsValuesShow() {
        const auto file = project(
            R"("levels": [)" +
            level(
                "One",
                layer(
                    "Walls", "IntGrid", 11,
                    R"("__tilesetDefUid": 3, "intGridCsv": [1, 0, 0, 4], "autoLayerTiles": [{"px": [0, 0], "src": [0, 0]}])")) +
            "]");
        ImportLog log;
        sceneOfMap(linkTo(file), log);
        QCOMPARE(log.notes().size(), 1U);
        VERIFY_CONTAINS(
            QString::fromStdString(log.notes()[0].text()),
            R"(source.gif: Duskline reads only PNG, JPEG and Aseprite files; export it as "source.png")");
        imported(file);
        QCOMPARE(pixelAt(picture(), 8, 8), (Rgba{128, 128, 128, 255}));
        QCOMPARE(pixelAt(picture(), 56, 8), (Rgba{0, 0, 255, 255}));
    }

    void anEntityFillsItsBoxAsItsModeSays() {
        const auto drawn = [&](int uid) {
            read(layer("Things", "Entities", 10,
                       R"("entityInstances": [)" + entity("Door", uid) + "]"));
            return picture();
        };
        const QRect box(12, 20, 40, 20);
        const auto expected = [&](const std::function<void(QPainter&, const QImage&)>& work) {
            return painted([&](QPainter& painter, const QImage& cave) {
                painter.setClipRect(box);
                work(painter, cave.copy(2, 2, 16, 16));
            });
        };
        // Enlarging by a fraction leaves some pixels on a tie between two of the tile's.
        QCOMPARE_GT(shareMatching(expected([](QPainter& p, const QImage& tile) {
                                      p.drawImage(QRect(22, 20, 20, 20), tile);
                                  }),
                                  drawn(20)),
                    0.94);
        QCOMPARE(pixelAt(drawn(20), 21, 30), (Rgba{16, 32, 48, 255}));
        QCOMPARE_GT(shareMatching(expected([](QPainter& p, const QImage& tile) {
                                      p.drawImage(QRect(12, 0, 40, 40), tile);
                                  }),
                                  drawn(21)),
                    0.9);
        QCOMPARE(pixelAt(drawn(21), 30, 19), (Rgba{16, 32, 48, 255}));
        QCOMPARE(worstDifference(drawn(22), expected([&](QPainter& p, const QImage& tile) {
                                     p.setBrushOrigin(box.topLeft());
                                     p.fillRect(box, tile);
                                 })),
                 0);
        QCOMPARE(worstDifference(
                     drawn(23), expected([&](QPainter& p, const QImage& tile) {
                         const auto from = [](int at, int whole, int before, int after) {
                             return at < before ? at
                                    : at >= whole - after
                                        ? at - whole + 16
                                        : before + (at - before) % (16 - before - after);
                         };
                         for (int y = 0; y < 20; ++y)
                             for (int x = 0; x < 40; ++x)
                                 p.fillRect(12 + x, 20 + y, 1, 1,
                                            tile.pixelColor(from(x, 40, 5, 3), from(y, 20, 2, 4)));
                     })),
                 0);
    }

    void anEntityWithNoTileOfOursIsAMarker() {
        Scene scene = read(
            layer("Things", "Entities", 10,
                  R"("__pxTotalOffsetX": 2, "entityInstances": [)" + entity("Lamp", 24, 2) + "]"));
        const Marker& lamp = the<Marker>(scene, "Lamp");
        QCOMPARE(lamp.className, "Lamp");
        QCOMPARE(lamp.shape, MarkerShape::Ellipse);
        QCOMPARE(frameOf(lamp, 0).boundsOf(localBoundsOf(lamp, 0)), (Rect{{14, 20}, {54, 40}}));
        QCOMPARE(lamp.properties,
                 (CustomProperties{{"color", std::string("#FF0000")},
                                   {"path", JsonText{R"([{"cx": 1, "cy": 2}])"}}}));
    }

    void aBackgroundIsCroppedAndScaled() {
        read(
            {},
            R"("bgRelPath": "cave.png", "bgPos": "Contain", "__bgPos": {"topLeftPx": [4, 6], "scale": [2, 3], "cropRect": [5, 7, 20, 10]},)");
        QCOMPARE(worstDifference(picture(), painted([](QPainter& p, const QImage& cave) {
                                     p.drawImage(QRect(4, 6, 40, 30), cave.copy(5, 7, 20, 10));
                                 })),
                 0);
    }

    void aFarLayerShrinksAboutTheCentre() {
        Scene scene =
            read(layer("Far", "Tiles", 12,
                       R"("__tilesetDefUid": 1, "gridTiles": [{"px": [0, 0], "src": [2, 2]}])"));
        QCOMPARE(layerCalled(scene, "Far").parallax.at(0), (Vec2{0.5, 0.5}));
        QCOMPARE(frameOf(std::get<Tiles>(layerCalled(scene, "Far").objects.at(0)), 0).map({32, 24}),
                 (Vec2{32, 24}));
    }

    void aLevelIsChosenAmongWorldsAndFiles() {
        studio_.write(
            "game/Pit.ldtkl",
            level("Pit", layer("Deep", "Entities", 10, R"("visible": false)")).toStdString());
        const auto file = project(
            QString(
                R"("levels": [], "worlds": [{"identifier": "Day", "levels": [%1]}, {"identifier": "Night", "levels": [%2,
            {"identifier": "Pit", "iid": "p", "layerInstances": null, "externalRelPath": "game/Pit.ldtkl"}]}])")
                .arg(level("Town", {}), level("Town", {}).replace("id of", "other")));
        QCOMPARE(levelsOf(file), (std::vector<std::string>{"Day/Town", "Night/Town", "Pit"}));
        QCOMPARE(imported(file).map.value().level, "Day/Town");
        QCOMPARE(imported(file, "Night/Town").map.value().levelId, "other Town");
        QVERIFY(!imported(file, "pit").layers.at(0).visible);
        VERIFY_CONTAINS(errorOf([&] { imported(file, "Moon"); }),
                        R"(no level called "Moon"; its levels are Day/Town, Night/Town, Pit)");
        VERIFY_CONTAINS(errorOf([&] { imported(studio_.path("game/Pit.ldtkl")); }),
                        "choose the project's .ldtk file");
        VERIFY_CONTAINS(errorOf([&] { read(layer("A", "Tiles", 99, R"("visible": true)")); }),
                        "layerDefUid: the project defines nothing");
    }
};

DUSKLINE_SUITE("ldtk", LdtkTest, QCoreApplication)
#include "ldtk_test.moc"
