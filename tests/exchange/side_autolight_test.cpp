#include "exchange/autolight/autolight.h"
#include "scene/scene_file.h"
#include "tests/support/maps.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

/// "Light this level" on platformers, of 24 by 12 tiles.
class SideAutolightTest : public QObject {
    Q_OBJECT

    enum Gid : std::uint32_t { None, Blue, Rock, Wall };

    static QString layer(int id, const QString& name, const std::function<Gid(int, int)>& gidAt) {
        Gids gids;
        for (int cell = 0; cell < 24 * 12; ++cell)
            gids.push_back(gidAt(cell % 24, cell / 24));
        return tileLayer(id, name, 24, gids);
    }
    static Gid groundAt(int x, int y) {
        return y >= 10 || (y == 5 && x >= 8 && x < 14) ? Rock : None;
    }

    /// The ground's collision boxes, and three characters with their feet at `feet`.
    static QString logic(int feet) {
        return QString(
                   R"(<objectgroup id="8" name="collision"><object id="1" x="0" y="160" width="384" height="32"/>
            <object id="2" x="128" y="80" width="96" height="16"/></objectgroup><objectgroup id="9" name="enemies">
            <object id="3" x="40" y="%1"><point/></object><object id="4" x="90" y="%1"><point/></object>
            <object id="5" x="300" y="%1"><point/></object></objectgroup>)")
            .arg(feet);
    }

    static Scene lit(const Scene& scene) {
        Assets assets;
        assets.loadFor(scene);
        return withProposal(scene, proposeLighting(scene, assets));
    }
    Scene litMap(const QString& layers) {
        return lit(imported(studio_.write("map.tmx", tmx(24, 12, inlineTileset() + layers))));
    }
    Image pictureOf(const Scene& scene, double hour) {
        saveScene(scene, studio_.path("lit.dusk"));
        World world(studio_.path("lit.dusk"));
        return studio_.draw(world, {.hour = hour});
    }

    Studio studio_;

private slots:
    void initTestCase() {
        studio_.write("tiles.png", paint(64, 64, [](int x, int y) {
                          return x < 16   ? Rgba{110, 170, 240, 255}
                                 : x < 32 ? Rgba{170 + (x * y) % 60, 140, 90 + x, 255}
                                          : Rgba{50 + y * 3, 44, 40 + x % 16, 255};
                      }));
    }

    void aPaintedSkyIsKeptAsABackdropAndGradedThroughTheDay() {
        Scene scene =
            litMap(layer(1, "Sky", [](int, int) { return Blue; }) + layer(2, "Ground", groundAt));
        QVERIFY(scene.perspective == Perspective::Side && scene.openEdges == OpenEdges());
        QVERIFY(layerCalled(scene, "Sky").backdrop && !layerCalled(scene, "Ground").backdrop);
        const Image noon = pictureOf(scene, 12.25);
        QCOMPARE_LT(levelAt(noon, 176, 162), 0.7 * levelAt(noon, 48, 162));
        VERIFY_NEAR(levelAt(noon, 176, 130), levelAt(noon, 48, 130), 0.02);
        const Rgba sunset = pixelAt(pictureOf(scene, 18.5), 40, 130);
        QCOMPARE_GT(sunset[0], sunset[2] + 40);
        QVERIFY(lit(scene) == scene);
    }

    void aCaveIsKnownByWhatStandsInItAndIsShut() {
        const QString art = layer(1, "a", [](int, int) { return Wall; }) + layer(2, "b", groundAt);
        const Scene cave = litMap(art + logic(160));
        QVERIFY(cave.perspective == Perspective::Side);
        QVERIFY(cave.openEdges == (OpenEdges{false, false, false}));
        QCOMPARE_LE(
            std::abs(levelAt(pictureOf(cave, 12), 40, 40) - levelAt(pictureOf(cave, 0), 40, 40)),
            0.01);
        QVERIFY(litMap(art + logic(120)).perspective != Perspective::Side);
    }

    void aSkyOnTheGroundsOwnLayerGivesWayToTheSkybox() {
        const Scene scene = litMap(
            layer(1, "All", [](int x, int y) { return groundAt(x, y) == Rock ? Rock : Blue; }) +
            logic(160));
        QVERIFY(scene.perspective == Perspective::Side && scene.openEdges.top);
        Scene bare = scene;
        bare.layers[0].visible = false;
        QCOMPARE(pixelAt(pictureOf(scene, 9), 150, 130), pixelAt(pictureOf(bare, 9), 150, 130));
        QCOMPARE_NE(pixelAt(pictureOf(scene, 9), 150, 170), pixelAt(pictureOf(bare, 9), 150, 170));
    }

    void cloudsInFrontOfAMapDoNotMakeItASideView() {
        QVERIFY(
            litMap(layer(1, "Ground", [](int, int) { return Rock; }) + layer(2, "Clouds", groundAt))
                .perspective != Perspective::Side);
    }
};

DUSKLINE_SUITE("side_autolight", SideAutolightTest, QCoreApplication)
#include "side_autolight_test.moc"
