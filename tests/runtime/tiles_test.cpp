#include "exchange/export/export.h"
#include "scene/scene_file.h"
#include "tests/support/maps.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QPainter>

using namespace duskline;
using namespace duskline::test;

class TilesTest : public QObject {
    Q_OBJECT

    World worldOf(const Scene& scene) {
        saveScene(scene, studio_.path("scene.dusk"));
        return World(studio_.path("scene.dusk"));
    }
    Scene sceneOf(const std::string& map) { return imported(studio_.write("map.tmx", map)); }

    Studio studio_;

private slots:
    void noSeamShowsAtAnyZoom_data() {
        QTest::addColumn<bool>("isometric");
        QTest::addColumn<Filter>("filter");
        QTest::newRow("squares") << false << Filter::Nearest;
        QTest::newRow("squares, linear") << false << Filter::Linear;
        QTest::newRow("diamonds") << true << Filter::Nearest;
        QTest::newRow("diamonds, linear") << true << Filter::Linear;
    }

    // One green tile among red neighbours, over a blue background: any other colour is a seam.
    void noSeamShowsAtAnyZoom() {
        QFETCH(bool, isometric);
        QFETCH(Filter, filter);
        studio_.write("tiles.png", paint(90, 42, [&](int x, int y) {
                          const double reach = std::abs(x - 44.5) / 15 + std::abs(y - 20.5) / 7;
                          const bool isOwn = x >= 30 && x < 60 && y >= 14 && y < 28;
                          return !isOwn                       ? Rgba{255, 0, 0, 255}
                                 : isometric && reach > 1.001 ? Rgba{}
                                                              : Rgba{0, 200, 0, 255};
                      }));
        const QString size = R"(tilewidth="30" tileheight="14")";
        Scene scene =
            sceneOf(tmx(400, 400,
                        inlineTileset().replace(R"(tilewidth="16" tileheight="16")", size) +
                            tileLayer(1, "A", 400, Gids(160000, 5), R"(offsetx="0.3")"),
                        size + R"( backgroundcolor="#0000ff")" +
                            (isometric ? R"( orientation="isometric")" : "")));
        std::get<Tiles>(scene.layers[0].objects[0]).filter = filter;
        const World world = worldOf(scene);
        for (const double zoom :
             {0.03, 0.11, 0.25, 0.37, 0.5, 0.61, 0.77, 1.0, 1.3, 2.0, 3.7, 19.0}) {
            studio_.renderer.draw(world, {{6096.37, 2794.21}, zoom}, studio_.canvas.clear(120, 80));
            QVERIFY2(worstDifference(studio_.canvas.read(), filled(120, 80, {0, 200, 0, 255})) <= 1,
                     qPrintable(QString::number(zoom)));
        }
    }

    // A level that is fitted to a window has such a zoom. The rounding errors of the two chunks
    // that meet at 1016 depend on how far their tiles reach.
    void noCrackOpensWhereABorderFallsOnARoundFraction() {
        constexpr double zoom = 764.0 / 4096;
        studio_.write("tiles.png", filled(64, 64, {0, 200, 0, 255}));
        for (std::size_t reach = 8; reach < 60; ++reach) {
            Gids gids(std::size_t{128} * 16);
            for (std::size_t i = 0; i < gids.size(); ++i)
                gids[i] = i % 128 < 64 + reach ? 1 : 0;
            const World world =
                worldOf(sceneOf(tmx(128, 16, inlineTileset() + tileLayer(1, "A", 128, gids))));
            for (int step = -4; step <= 4; ++step) {
                const Vec2 centre{1016 - (0.5 + step / 256.0) / zoom, 128};
                studio_.renderer.draw(world, {centre, zoom}, studio_.canvas.clear(16, 8));
                QVERIFY2(worstDifference(studio_.canvas.read(), filled(16, 8, {0, 200, 0, 255})) <=
                             1,
                         qPrintable(QString("reach %1, step %2").arg(reach).arg(step)));
            }
        }
    }

    void aLayerLooksLikeOnePictureOfIt() {
        const Image art = noise(64, 64);
        studio_.write("tiles.png", art);
        Dice dice(1);
        Gids gids(std::size_t{40} * 20);
        std::ranges::generate(gids, [&] { return std::uint32_t(1 + dice.below(16)); });
        studio_.write("whole.png", paint(640, 320, [&](int x, int y) {
                          const int tile =
                              int(gids[std::size_t(y / 16) * 40 + std::size_t(x / 16)]) - 1;
                          return pixelAt(art, tile % 4 * 16 + x % 16, tile / 4 * 16 + y % 16);
                      }));
        Scene scene = sceneOf(tmx(40, 20, inlineTileset() + tileLayer(1, "A", 40, gids)));
        std::get<Tiles>(scene.layers[0].objects[0]).filter = Filter::Linear;
        World world = worldOf(scene);
        const std::string picture = sceneText(
            R"("size": [640, 320])",
            R"({"type": "sprite", "image": "whole.png", "origin": [0, 0], "filter": "linear"})");
        for (const double scale : {1.0, 1.7})
            QCOMPARE_LE(worstDifference(studio_.draw(world, {.scale = scale}),
                                        studio_.draw(picture, {.scale = scale})),
                        2);

        const Image whole = loadImage(studio_.path("whole.png"));
        for (const int step : {2, 8})
            QCOMPARE_LE(worstDifference(studio_.draw(world, {.scale = 1.0 / step}),
                                        [&](Vec2 centre) {
                                            Rgb mean{};
                                            for (int row = 0; row < step; ++row)
                                                for (int column = 0; column < step; ++column)
                                                    for (std::size_t c = 0; c < 3; ++c)
                                                        mean[c] +=
                                                            double(whole.pixel(
                                                                int(centre.x) * step + column,
                                                                int(centre.y) * step + row)[c]) /
                                                            (step * step);
                                            return mean;
                                        }),
                        1.5);
    }

    void tilesAnimateByTheTimeOfPlay() {
        studio_.write("tiles.png", paint(48, 16, [](int x, int) {
                          return Rgba{x / 16 * 100, 0, 0, 255};
                      }));
        World world = worldOf(sceneOf(tmx(2, 1,
                                          inlineTileset(R"(<tile id="0"><animation>
            <frame tileid="1" duration="100"/><frame tileid="2" duration="400"/></animation></tile>)") +
                                              tileLayer(1, "A", 2, {1, 2}))));
        for (const auto& [time, red] :
             {std::pair(0.0, 100), {0.1, 200}, {0.499, 200}, {0.5, 100}, {86400.15, 200}}) {
            const Image frame = studio_.draw(world, {.time = time});
            QCOMPARE(pixelAt(frame, 8, 8)[0], red);
            QCOMPARE(pixelAt(frame, 24, 8)[0], 100);
        }
    }

    void mapsBesideATilesetTurnWithItsTilesAndAreExported() {
        Scratch folder;
        folder.write("tiles.png", filled(16, 16, {200, 200, 200, 255}));
        folder.write("tiles_n.png", paint(16, 16, [](int x, int) {
                         return x < 8 ? Rgba{200, 170, 225, 255} : Rgba{128, 60, 236, 255};
                     }));
        folder.write("tiles_e.png", paint(16, 16, [](int x, int y) {
                         return Rgba{0, 0, x < 4 && y < 9 ? 255 : 0, 255};
                     }));
        const Gids gids{1, 1 | flippedX, 1 | flippedY, 1 | flippedDiagonally,
                        1 | flippedX | flippedDiagonally};
        QString objects;
        for (std::size_t i = 0; i < gids.size(); ++i)
            objects += QString(R"(<object gid="%1" x="%2" y="16"/>)").arg(gids[i]).arg(i * 16);
        std::vector<Image> pictures;
        for (const QString& layer :
             {tileLayer(1, "A", 5, gids), "<objectgroup>" + objects + "</objectgroup>"}) {
            Scene scene = imported(folder.write("map.tmx", tmx(5, 1, inlineTileset() + layer)));
            scene.hour = 0;
            for (Object& object : scene.layers[0].objects)
                partOf<Painted>(object)->glowStrength = 1.0;
            Light light;
            light.position = Vec2{30, -20};
            scene.layers[0].objects.emplace_back(light);
            World world(exportScene(scene, "level", folder.path("game")).sceneFile);
            pictures.push_back(studio_.draw(world));
        }
        QCOMPARE_LE(worstDifference(pictures[0], pictures[1]), 2);
        QCOMPARE(pixelAt(pictures[0], 30, 2)[2], 255);
        QCOMPARE_GT(std::abs(pixelAt(pictures[0], 23, 12)[0] - pixelAt(pictures[0], 24, 12)[0]),
                    20);
    }

    void blendModesMatchQPainter() {
        Dice dice(2);
        const auto translucent = [&](unsigned seed) {
            Image image = noise(32, 32, seed);
            for (std::size_t i = 3; i < image.rgba.size(); i += 4)
                image.rgba[i] = std::array<std::uint8_t, 4>{255, 255, 200, 0}[dice.below(4)];
            return image;
        };
        studio_.write("under.png", translucent(1));
        studio_.write("over.png", translucent(2));
        using P = QPainter;
        constexpr std::array modes{P::CompositionMode_SourceOver, P::CompositionMode_Plus,
                                   P::CompositionMode_Screen,     P::CompositionMode_Multiply,
                                   P::CompositionMode_Overlay,    P::CompositionMode_Darken,
                                   P::CompositionMode_Lighten,    P::CompositionMode_ColorDodge,
                                   P::CompositionMode_ColorBurn,  P::CompositionMode_HardLight,
                                   P::CompositionMode_SoftLight,  P::CompositionMode_Difference,
                                   P::CompositionMode_Exclusion};
        for (std::size_t mode = 0; mode < modes.size(); ++mode) {
            // Twice, since each layer meets what the one before has left.
            const QString over =
                QString(R"(<imagelayer mode="%1"><image source="over.png"/></imagelayer>)")
                    .arg(QString(blendModeNames[mode].data()).replace('_', '-'));
            World world = worldOf(sceneOf(tmx(
                2, 2, R"(<imagelayer><image source="under.png"/></imagelayer>)" + over + over)));
            QImage expected = QImage(studio_.qtPath("under.png"))
                                  .convertToFormat(QImage::Format_ARGB32_Premultiplied);
            QPainter painter(&expected);
            painter.setCompositionMode(modes[mode]);
            for (int pass = 0; pass < 2; ++pass)
                painter.drawImage(0, 0, QImage(studio_.qtPath("over.png")));
            const Image theirs = paint(32, 32, [&](int x, int y) {
                const QColor color = expected.pixelColor(x, y);
                return Rgba{color.red(), color.green(), color.blue(), color.alpha()};
            });
            const double share = shareMatching(theirs, studio_.draw(world));
            QVERIFY2(share > 0.98,
                     qPrintable(QString("%1: %2").arg(blendModeNames[mode].data()).arg(share)));
        }
    }

    void aMultiplyLayerDoesNotDarkenTheNightTwice() {
        studio_.write("grey.png", filled(16, 16, {128, 128, 128, 255}));
        Scene scene = sceneOf(
            tmx(1, 1, R"(<imagelayer mode="multiply"><image source="grey.png"/></imagelayer>)",
                R"(backgroundcolor="#ffffff")"));
        scene.environment.sky.ambient = Color{0.4F, 0.4F, 0.4F};
        World world = worldOf(scene);
        VERIFY_NEAR(pixelAt(studio_.draw(world), 8, 8)[0], 0.4 * 128, 1);
    }

    void aDamagedGridIsRefused() {
        studio_.write("tiles.png", noise(16, 16));
        worldOf(sceneOf(tmx(2, 1, inlineTileset() + tileLayer(1, "A", 2, {1, 1}))));
        const QString text = QString::fromStdString(studio_.read("scene.dusk"));
        const auto faultWith = [&](const char* from, const char* to) {
            return errorOf([&] {
                World(studio_.write("bad.dusk", QString(text).replace(from, to).toStdString()));
            });
        };
        VERIFY_CONTAINS(faultWith(R"("count": 2)", R"("count": 3)"),
                        "grid.data: it holds fewer tiles");
        VERIFY_CONTAINS(faultWith(R"("count": 2)", R"("count": 99999999)"),
                        "at most 32000000 tiles");
        VERIFY_CONTAINS(faultWith(R"([[0, 0]], "count)", R"([], "count)"),
                        "a stamp that is not there");
        VERIFY_CONTAINS(faultWith(R"("data": ")", R"("data": "AAAA)"), "damaged");
        VERIFY_CONTAINS(faultWith(R"(["tiles"])", R"(["other"])"), R"(no sheet called "other")");
    }
};

DUSKLINE_SUITE("tiles", TilesTest, QCoreApplication)
#include "tiles_test.moc"
