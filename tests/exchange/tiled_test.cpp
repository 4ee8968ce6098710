#include "exchange/sync/linking.h"
#include "scene/placement.h"
#include "scene/scene_file.h"
#include "tests/support/maps.h"
#include "tests/support/suite.h"

#include <QtEndian>
#include <zlib.h>
#include <zstd.h>

using namespace duskline;
using namespace duskline::test;

namespace {

QByteArray bytesOf(const Gids& gids) {
    QByteArray bytes(qsizetype(gids.size()) * 4, 0);
    qToLittleEndian<quint32>(gids.data(), qsizetype(gids.size()), bytes.data());
    return bytes;
}

QString encoded(const QByteArray& bytes, const QString& compression) {
    QByteArray packed = bytes;
    if (compression == "zlib")
        packed = qCompress(bytes).mid(4);
    if (compression == "gzip") {
        const Gids tail{std::uint32_t(crc32(0, reinterpret_cast<const Bytef*>(bytes.data()),
                                            uInt(bytes.size()))),
                        std::uint32_t(bytes.size())};
        packed = QByteArray::fromHex("1f8b0800000000000003") + qCompress(bytes).mid(6).chopped(4) +
                 bytesOf(tail);
    }
    if (compression == "zstd") {
        packed.resize(qsizetype(ZSTD_compressBound(std::size_t(bytes.size()))));
        packed.resize(qsizetype(ZSTD_compress(packed.data(), std::size_t(packed.size()),
                                              bytes.data(), std::size_t(bytes.size()), 1)));
    }
    return packed.toBase64();
}

QString base64Layer(const QString& data, const QString& compression) {
    return QString(
               R"(<layer id="1" name="A" width="3" height="2"><data encoding="base64" compression="%1">
        %2
    </data></layer>)")
        .arg(compression, data);
}

} // namespace

class TiledTest : public QObject {
    Q_OBJECT

    Scene read(const QString& inside, const QString& attributes = {}) {
        return imported(scratch_.write("map.tmx", tmx(3, 2, inlineTileset() + inside, attributes)));
    }
    QString faultOf(const QString& inside) {
        return errorOf([&] { read(inside); });
    }

    Scratch scratch_;
    const Gids gids_{1, 0, 3 | flippedX, 16 | flippedDiagonally, 5, 5 | flippedY};

private slots:
    void initTestCase() { scratch_.write("tiles.png", noise(64, 64)); }

    void aLayerIsItsTilesInOrder() {
        Scene scene = read(tileLayer(1, "A", 3, gids_), R"(renderorder="left-up")");
        const TileGrid& grid = gridOf(scene, "A");
        QCOMPARE(scene.size, (Vec2{48, 32}));
        QCOMPARE(grid.tiles().size(), 5U);
        QCOMPARE(grid.tiles().front().anchor(), (Vec2{32, 16}));
        QCOMPARE(grid.stamps()[grid.tiles().front().stamp],
                 (Stamp{"tiles", 4, {{0, 16}, {1, 0}, {0, -1}}}));
        QCOMPARE(grid.stamps()[grid.tiles()[2].stamp], (Stamp{"tiles", 15, {{}, {0, 1}, {1, 0}}}));
        QVERIFY(loadScene(scratch_.path("scene.dusk")).scene == scene);
    }

    void everyEncodingGivesTheSameGrid() {
        Scene plain = read(tileLayer(1, "A", 3, gids_));
        QString tags;
        for (const std::uint32_t gid : gids_)
            tags += gid == 0 ? "<tile/>" : QString(R"(<tile gid="%1"/>)").arg(gid);
        QStringList layers{R"(<layer id="1" name="A" width="3" height="2"><data>)" + tags +
                           "</data></layer>"};
        QStringList jsonData{R"("data": [)" + csvOf(gids_) + "]",
                             R"("chunks": [{"x": 0, "y": 0, "width": 3, "height": 2, "data": [)" +
                                 csvOf(gids_) + "]}]"};
        for (const char* compression : {"", "zlib", "gzip", "zstd"}) {
            layers << base64Layer(encoded(bytesOf(gids_), compression), compression);
            jsonData << QString(R"("encoding": "base64", "compression": "%1", "data": "%2")")
                            .arg(compression, encoded(bytesOf(gids_), compression));
        }
        for (const QString& layer : layers) {
            Scene scene = read(layer);
            QVERIFY2(gridOf(scene, "A") == gridOf(plain, "A"), qPrintable(layer));
        }
        for (const QString& data : jsonData) {
            Scene scene = imported(
                scratch_.write("map.tmj", QString(R"({"type": "map", "width": 3, "height": 2,
                "tilewidth": 16, "tileheight": 16, "orientation": "orthogonal",
                "tilesets": [{"firstgid": 1, "name": "tiles", "tilewidth": 16, "tileheight": 16, "image": "tiles.png"}],
                "layers": [{"type": "tilelayer", "name": "A", "width": 3, "height": 2, %1}]})")
                                              .arg(data)
                                              .toStdString()));
            QVERIFY2(gridOf(scene, "A") == gridOf(plain, "A"), qPrintable(data));
        }
    }

    void aFileSavedOnWindowsIsTheSame() {
        scratch_.write("art/tiles.png", noise(64, 64));
        const QString clean =
            QString::fromStdString(tmx(3, 2, inlineTileset() + tileLayer(1, "A", 3, gids_)))
                .replace("tiles.png", "art/tiles.png");
        const Scene expected = imported(scratch_.write("map.tmx", clean.toStdString()));
        const QString windows =
            QChar(0xfeff) + QString(clean).replace("\n", "\r\n").replace("art/", "art\\");
        QVERIFY(imported(scratch_.write("map.tmx", windows.toStdString())) == expected);
    }

    void groupsPassOnWhatTheyAre() {
        Scene scene = read(
            R"(<group name="Far" offsetx="10" offsety="-4" opacity="0.5" tintcolor="#80ff8000"
                parallaxx="0.5" visible="0" mode="color-dodge">
            <properties><property name="depth" type="int" value="3"/></properties>
            <group name="Hills" offsetx="1" parallaxx="0.5">)" +
                tileLayer(7, "A", 3, gids_, R"(opacity="0.5" offsety="2" tintcolor="#80ffff")") +
                "</group></group>",
            R"(parallaxoriginx="24" backgroundcolor="#80102030")");
        const Layer& layer = layerCalled(scene, "A");
        QCOMPARE(layer.group, "Far/Hills");
        QCOMPARE(layer.mapId, "7");
        QCOMPARE(layer.opacity.at(0), 0.25);
        QCOMPARE(layer.tint.at(0), (Color{128.0F / 255, 128.0F / 255, 0, 128.0F / 255}));
        QCOMPARE(layer.blend, BlendMode::Normal); // Tiled passes on all but a group's mode.
        QCOMPARE(layer.properties.at("depth"), CustomValue(3.0));
        QVERIFY(!layer.visible);
        QCOMPARE(std::get<Tiles>(layer.objects[0]).position.at(0), (Vec2{11, -2}));
        QCOMPARE(parallaxShift(scene, layer, {124, 50}, 0), (Vec2{111, 0}));
        QCOMPARE(scene.background.at(0),
                 (Color{16.0F / 255, 32.0F / 255, 48.0F / 255, 128.0F / 255}));
    }

    void aTemplateUsesItsOwnTilesetAndGivesWay() {
        scratch_.write("props/crates.png", noise(40, 20));
        scratch_.write(
            "props/crates.tsx",
            R"(<tileset name="crates" tilewidth="20" tileheight="20" objectalignment="center">
            <image source="crates.png"/><tile id="1" class="Crate"><properties>
            <property name="hp" type="int" value="1"/><property name="loot" value="none"/><property name="wet" type="bool" value="true"/>
            </properties></tile></tileset>)");
        scratch_.write("props/crate.tx", R"(<template><tileset firstgid="1" source="crates.tsx"/>
            <object name="Box" gid="2147483650" width="40" height="20" rotation="90"><properties>
            <property name="hp" type="int" value="2"/><property name="loot" value="gold"/></properties></object></template>)");
        Scene scene = read(R"(<objectgroup name="Things">
            <object id="4" template="props/crate.tx" x="100" y="50"><properties><property name="hp" type="int" value="3"/></properties></object>
            <object id="5" template="props/crate.tx" name="Own" gid="2" x="0" y="0" rotation="0"/></objectgroup>)");
        const Sprite& box = the<Sprite>(scene, "Box");
        QCOMPARE(box.sheet + box.frame + box.className, "crates1Crate");
        QCOMPARE(box.properties,
                 (CustomProperties{{"hp", 3.0}, {"loot", std::string("gold")}, {"wet", true}}));
        // Centred, mirrored, and then turned a quarter: its top left pixel ends at the bottom
        // right.
        QCOMPARE_LT(length(frameOf(box, {20, 20}, 0).map({0, 0}) - Vec2{110, 70}), 1e-6);
        QCOMPARE(the<Sprite>(scene, "Own").sheet, "tiles");
        QCOMPARE(the<Sprite>(scene, "Own").rotation.at(0), 0);
    }

    void isometricObjectsCountInTileHeights() {
        Scene scene = read(R"(<objectgroup name="Things" offsetx="5">
            <object id="1" name="Tree" gid="1" x="32" y="16" width="16" height="16"/>
            <object id="2" name="Pond" x="0" y="0" width="16" height="32"/></objectgroup>)",
                           R"(orientation="isometric" tilewidth="32" tileheight="16")");
        // The map's top corner is at x = 32. Two cells right and one down is (+16, +24) from there.
        const auto corners = cornersOf(frameOf(the<Sprite>(scene, "Tree"), {16, 16}, 0));
        QCOMPARE(boundsOf(corners), (Rect{{45, 8}, {61, 24}}));
        QCOMPARE(outlineOf(the<Marker>(scene, "Pond"), 0),
                 (Rings{{{37, 0}, {53, 8}, {21, 24}, {5, 16}}}));
    }

    void propertiesKeepTheirTypes() {
        Scene scene = read(R"(<properties>
            <property name="glow" type="color" value="#80ffaa00"/><property name="speed" type="float" value="1.5"/>
            <property name="story">Two
lines</property><property name="door" type="object" value="12"/>
            <property name="stats" type="class" propertytype="Stats"><properties>
                <property name="hp" type="int" value="9"/></properties></property></properties>
            <objectgroup name="L"><object id="1" name="Sign" class="Label" x="1" y="2" width="9" height="9"><text>Hello</text></object></objectgroup>)");
        QCOMPARE(scene.properties, (CustomProperties{{"glow", std::string("#ffaa0080")},
                                                     {"speed", 1.5},
                                                     {"story", std::string("Two\nlines")},
                                                     {"door", 12.0},
                                                     {"stats", JsonText{R"({"hp": 9})"}}}));
        QCOMPARE(the<Marker>(scene, "Sign").className, "Label");
        QCOMPARE(the<Marker>(scene, "Sign").properties.at("text"), CustomValue("Hello"));
    }

    void aCollectionHasGapsAndSubRectangles() {
        Scene scene = read(
            R"(<tileset firstgid="100" name="things" tilewidth="30" tileheight="8" tilerendersize="grid" fillmode="preserve-aspect-fit">
            <tile id="7" x="2" y="4" width="32" height="8"><image source="tiles.png"/></tile></tileset>)" +
            tileLayer(1, "A", 3, {107, 0, 0, 0, 0, 0}));
        QCOMPARE(scene.sheets.at("things")->areaOf(7), (Rect{{2, 4}, {34, 12}}));
        QCOMPARE(gridOf(scene, "A").stamps().at(0).place, Affine::scaling({0.5, 0.5}, {0, 6}));
    }

    void anInfiniteMapIsAsLargeAsItsChunks() {
        Scene scene = read(R"(<layer id="1" name="A" width="3" height="2"><data encoding="csv">
            <chunk x="-32" y="0" width="2" height="1">0,1</chunk><chunk x="4000" y="-16" width="2" height="1">2,0</chunk></data></layer>
            <layer id="2" name="Empty" width="3" height="2"><data encoding="csv"/></layer>
            <layer id="3" name="Packed" width="3" height="2"><data encoding="base64" compression="zlib"/></layer>)",
                           R"(infinite="1")");
        QCOMPARE(scene.bounds(), (Rect{{-512, -256}, {4016 * 16, 256}}));
        QCOMPARE(gridOf(scene, "A").tiles().at(1).anchor(), (Vec2{-31 * 16, 0}));
    }

    void anImageThatCannotBeReadIsNamedAndTheRestImports() {
        const auto map = scratch_.write(
            "map.tmx", tmx(3, 2,
                           inlineTileset() +
                               R"(<tileset firstgid="50" name="old" tilewidth="16" tileheight="16">
            <image source="old.gif" width="32" height="32"/></tileset>)" +
                               tileLayer(1, "A", 3, {1, 50, 0, 0, 0, 0})));
        ImportLog log;
        QCOMPARE(sceneOfMap(linkTo(map), log).sheets.at("old")->images.at(0).file, "");
        VERIFY_CONTAINS(QString::fromStdString(log.notes().at(0).text()),
                        R"(export it as "old.png")");
        scratch_.write("old.png", noise(32, 32));
        QVERIFY(imported(map).sheets.at("old")->images.at(0).file.ends_with("old.png"));
    }

    void whatTiledOpensWithGapsOpensWithGapsAndAWarning() {
        const auto notesOf = [&](const QString& inside) {
            return notesOn(scratch_.write("map.tmx", tmx(3, 2, inlineTileset() + inside)));
        };
        const QString dead = tileLayer(1, "A", 3, {1, 2, 3, 4, 17, 1});
        VERIFY_CONTAINS(notesOf(dead),
                        R"(map.tmx:4: "A": the GID 17 at column 1, row 1 is in no tileset)");
        Scene scene = read(dead);
        QCOMPARE(gridOf(scene, "A").tiles().size(), 5U);
        VERIFY_CONTAINS(notesOf(R"(<objectgroup><object id="1" gid="99"/></objectgroup>)"),
                        "the GID 99 is in no tileset");

        const QString gone =
            R"(<tileset firstgid="50" source="gone.tsx"/>)" +
            tileLayer(1, "A", 3, {1, 50, 51, 0, 0, 2}) +
            R"(<objectgroup><object id="1" name="Chest" template="gone.tx" x="3" y="4"/></objectgroup>)";
        VERIFY_CONTAINS(notesOf(gone), "gone.tsx: no such file");
        VERIFY_CONTAINS(notesOf(gone), "gone.tx: no such file");
        scene = read(gone);
        QCOMPARE(gridOf(scene, "A").tiles().size(), 2U);
        QCOMPARE(the<Marker>(scene, "Chest").position.at(0), (Vec2{3, 4}));
    }

    void faultsNameTheirPlace() {
        VERIFY_CONTAINS(faultOf(tileLayer(1, "A", 3, gids_).replace(",0,", ",x,")),
                        R"("x" is not a GID)");
        VERIFY_CONTAINS(faultOf(tileLayer(1, "A", 3, gids_).replace(",0,", ",")),
                        "holds 5 cells, and its size needs 6");
        VERIFY_CONTAINS(faultOf(tileLayer(1, "A", 3, gids_, R"(offsetx="1,5")")),
                        R"("offsetx" should be a number)");
        VERIFY_CONTAINS(faultOf(R"(<layer name="A" width="100000" height="100000"/>)"),
                        "past the limit");
        VERIFY_CONTAINS(faultOf(R"(<tileset firstgid="50" source="map.tmx"/>)"),
                        "is not a Tiled tileset");
        VERIFY_CONTAINS(faultOf("<<<<<<< HEAD\n"), "map.tmx:4: a merge conflict marker");
        VERIFY_CONTAINS(
            faultOf(QString("<group>").repeated(5000) + QString("</group>").repeated(5000)),
            "nest deeper");
        VERIFY_CONTAINS(errorOf([&] { read({}, R"(orientation="spherical")"); }),
                        R"("spherical" cannot be read)");
    }

    void dataThatInflatesPastItsLayerIsRefused() {
        for (const char* compression : {"zlib", "gzip", "zstd"}) {
            VERIFY_CONTAINS(
                faultOf(base64Layer(encoded(QByteArray(1 << 24, 0), compression), compression)),
                "inflates past the 6 cells");
            VERIFY_CONTAINS(
                faultOf(base64Layer(encoded(bytesOf(gids_), compression).chopped(12), compression)),
                "cut short");
        }
    }

    void aTemplateCycleIsRefused() {
        scratch_.write("a.tx", R"(<template><object template="b.tx"/></template>)");
        scratch_.write("b.tx", R"(<template><object template="a.tx"/></template>)");
        VERIFY_CONTAINS(faultOf(R"(<objectgroup><object id="1" template="a.tx"/></objectgroup>)"),
                        "a.tx:1: the template's object names");
    }

    void aMapCutOffAnywhereIsRefused() {
        const std::string whole = tmx(3, 2, inlineTileset() + tileLayer(1, "A", 3, gids_));
        for (std::size_t kept = 0; kept < whole.size() - 1; kept += 7)
            VERIFY_CONTAINS(
                errorOf([&] { imported(scratch_.write("map.tmx", whole.substr(0, kept))); }),
                "map.tmx:");
        VERIFY_CONTAINS(errorOf([&] {
                            imported(scratch_.write("map.tmx", whole.substr(0, whole.size() - 30)));
                        }),
                        "cut short");
    }
};

DUSKLINE_SUITE("tiled", TiledTest, QCoreApplication)
#include "tiled_test.moc"
