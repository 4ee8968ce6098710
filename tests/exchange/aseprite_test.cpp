#include "exchange/export/export.h"
#include "exchange/sync/linking.h"
#include "exchange/sync/sync.h"
#include "scene/scene_file.h"
#include "tests/support/aseprite_file.h"
#include "tests/support/maps.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QPainter>

using namespace duskline;
using namespace duskline::test;

class AsepriteTest : public QObject {
    Q_OBJECT

    static constexpr Rgba red{255, 0, 0, 255};
    static constexpr Rgba green{0, 255, 0, 255};
    static constexpr Rgba blue{0, 0, 255, 255};

    Image flattened(const AsepriteFile& file) {
        return loadImage(studio_.write("a.aseprite", file.bytes()));
    }
    Image blended(const Image& under, const Image& over, int mode, int opacity = 255) {
        return flattened(AsepriteFile(under.width, under.height)
                             .frame()
                             .layer({})
                             .layer({mode, opacity})
                             .cel(0, under)
                             .cel(1, over));
    }
    static QImage asQt(const Image& image) {
        return QImage(image.rgba.data(), image.width, image.height, QImage::Format_RGBA8888)
            .convertToFormat(QImage::Format_ARGB32_Premultiplied);
    }
    static AsepriteFile walker(Rgba last) {
        AsepriteFile file(8, 8);
        file.frame(100).layer({}).tag("walk", 1, 2).cel(0, filled(8, 8, red));
        file.frame(200).cel(0, filled(8, 8, green)).frame(300).cel(0, filled(8, 8, last));
        return file;
    }

    Studio studio_;

private slots:
    void blendModesMatchQts_data() {
        QTest::addColumn<int>("mode");
        QTest::addColumn<int>("qtMode");
        using P = QPainter;
        int mode = 0;
        for (const auto qtMode :
             {P::CompositionMode_SourceOver, P::CompositionMode_Multiply, P::CompositionMode_Screen,
              P::CompositionMode_Overlay, P::CompositionMode_Darken, P::CompositionMode_Lighten,
              P::CompositionMode_ColorDodge, P::CompositionMode_ColorBurn,
              P::CompositionMode_HardLight, P::CompositionMode_SoftLight,
              P::CompositionMode_Difference}) {
            QTest::addRow("mode %d", mode) << mode << int(qtMode);
            ++mode;
        }
        QTest::newRow("addition") << 16 << int(P::CompositionMode_Plus);
    }
    void blendModesMatchQts() {
        QFETCH(int, mode);
        QFETCH(int, qtMode);
        // Dodge and burn divide by zero at the ends, where the two have different conventions.
        const auto inner = [](const Image& image) {
            return paint(16, 16, [&](int x, int y) {
                const Rgba c = pixelAt(image, x, y);
                return Rgba{1 + c[0] % 254, 1 + c[1] % 254, 1 + c[2] % 254, 255};
            });
        };
        const Image under = inner(noise(16, 16, 1));
        const Image over = inner(noise(16, 16, 2));
        QImage expected = asQt(under);
        QPainter painter(&expected);
        painter.setCompositionMode(QPainter::CompositionMode(qtMode));
        painter.drawImage(0, 0, asQt(over));
        painter.end();
        for (const int opacity : {255, 102})
            QCOMPARE_LE(worstDifference(blended(under, over, mode, opacity),
                                        [&](Vec2 p) {
                                            const QColor full =
                                                expected.pixelColor(int(p.x), int(p.y));
                                            const Rgba own = pixelAt(under, int(p.x), int(p.y));
                                            const double share = opacity / 255.0;
                                            return Rgb{std::lerp(own[0], full.red(), share),
                                                       std::lerp(own[1], full.green(), share),
                                                       std::lerp(own[2], full.blue(), share)};
                                        }),
                        2.0);
    }

    void theOtherBlendModesFollowTheirFormulas() {
        const auto result = [&](Rgba under, Rgba over, int mode) {
            return pixelAt(blended(filled(1, 1, under), filled(1, 1, over), mode), 0, 0);
        };
        const Rgba rust{200, 100, 50, 255}; // Its luma is 124.5.
        const Rgba ash{60, 60, 60, 255};
        VERIFY_NEAR(result(rust, ash, 11)[0], 200 + 60 - 2 * 200 * 60 / 255.0, 1);
        QCOMPARE(result(rust, ash, 17), (Rgba{140, 40, 0, 255}));
        VERIFY_NEAR(result(ash, rust, 18)[1], 153, 1);
        VERIFY_NEAR(result(rust, ash, 13)[0], 124.5, 1);                  // Saturation.
        VERIFY_NEAR(result(rust, ash, 14)[2], 124.5, 1);                  // Colour.
        VERIFY_NEAR(result(rust, {134, 134, 134, 255}, 15)[0], 209.5, 1); // Luminosity.
        // Hue: (0, 150, 0) has a luma of 88.5.
        VERIFY_NEAR(result(rust, green, 12)[0], 36, 1);
        VERIFY_NEAR(result(rust, green, 12)[1], 186, 1);
    }

    void hiddenLayersAndGroupsAreLeftOutAndCelsStandWhereTheyAre() {
        AsepriteFile file(4, 2);
        file.frame()
            .layer({})
            .layer({.visible = false})
            .layer({.visible = false, .isGroup = true})
            .layer({.depth = 1})
            .layer({});
        file.cel(0, filled(4, 1, red), -2, 0)
            .cel(1, filled(4, 2, green))
            .cel(3, filled(4, 2, green))
            .cel(4, filled(9, 9, blue), 3, 1, 128);
        const Image image = flattened(file);
        QCOMPARE(pixelAt(image, 1, 0), red);
        QCOMPARE(pixelAt(image, 2, 0)[3], 0);
        QCOMPARE(pixelAt(image, 3, 1), (Rgba{0, 0, 255, 128}));
    }

    void anIndexedFileHasOneTransparentColour() {
        const Image image = flattened(AsepriteFile(3, 1, 8)
                                          .frame()
                                          .palette({red, green, blue})
                                          .layer({})
                                          .cel(0, paint(3, 1, [](int x, int) {
                                                   return Rgba{x, 0, 0, 0};
                                               })));
        QCOMPARE(pixelAt(image, 0, 0)[3], 0);
        QCOMPARE(pixelAt(image, 1, 0), green);
        QCOMPARE(pixelAt(image, 2, 0), blue);
    }

    void aFileThatIsCutShortIsNamed() {
        const std::string whole = walker(blue).bytes();
        for (std::size_t size = 6; size < whole.size(); ++size)
            VERIFY_CONTAINS(
                errorOf([&] { loadImage(studio_.write("cut.ase", whole.substr(0, size))); }),
                "cut.ase: ");
    }

    void tagsPlayStayInStepAndAreExportedAsPng() {
        Scene scene =
            parseScene(
                sceneText(
                    R"("size": [8, 8])",
                    R"({"type": "sprite", "sheet": "hero", "frame": "walk", "position": [4, 4]})"),
                studio_.path("s.dusk"))
                .scene;
        ImportLog log;
        addSheet(scene, studio_.write("hero.aseprite", walker(blue).bytes()), log);
        const auto shownAt = [&](const std::string& file, double time) {
            World world(studio_.path(file));
            return pixelAt(studio_.draw(world, {.time = time}), 4, 4);
        };
        saveScene(scene, studio_.path("s.dusk"));
        QCOMPARE(shownAt("s.dusk", 0.15), green);
        QCOMPARE(shownAt("s.dusk", 0.45), blue);
        QCOMPARE(shownAt("s.dusk", 0.55), green);

        AsepriteFile longer(8, 8);
        longer.frame()
            .layer({})
            .tag("walk", 2, 3)
            .cel(0, filled(8, 8, red))
            .frame()
            .cel(0, filled(8, 8, green));
        longer.frame().cel(0, filled(8, 8, blue)).frame().linkedCel(0, 0);
        studio_.write("hero.aseprite", longer.bytes());
        scene = synced(scene, readSources(scene.map, scene.sheets)).scene;
        exportScene(scene, studio_.path("s.dusk"), studio_.path("out"));
        std::filesystem::remove(studio_.path("hero.aseprite"));
        QCOMPARE(shownAt("out/s.dusk", 0.05), blue);
        QCOMPARE(shownAt("out/s.dusk", 0.15), red);
        QCOMPARE(QDir(studio_.qtPath("out/images")).entryList(QDir::Files).filter(".png").size(),
                 1);
        QVERIFY(studio_.read("out/s.dusk").find(".ase") == std::string::npos);
        VERIFY_CONTAINS(QString::fromStdString(studio_.read("out/s.dusk")), R"("version": 1)");
    }

    void aSlicesPivotIsTheSpritesOrigin() {
        ImportLog log;
        Scene scene = sceneOfSheet(studio_.write("p.ase", walker(blue).pivot(2, 8).bytes()), log);
        QCOMPARE(std::get<Sprite>(scene.layers.back().objects.at(0)).origin.at(0), (Vec2{0.25, 1}));
    }

    void itIsATilesetAndAnImageLayer() {
        const Image art = noise(32, 16);
        studio_.write("tiles.aseprite", AsepriteFile(32, 16).frame().layer({}).cel(0, art).bytes());
        studio_.write("tiles.png", filled(32, 16, red)); // An old export must not stand in.
        imported(studio_.write(
            "map.tmx",
            tmx(4, 1,
                inlineTileset().replace(".png", ".aseprite") + tileLayer(1, "A", 4, {2, 1, 0, 0}) +
                    R"(<imagelayer offsetx="32"><image source="tiles.aseprite"/></imagelayer>)")));
        World world(studio_.path("scene.dusk"));
        const Image picture = studio_.draw(world);
        QCOMPARE(pixelAt(picture, 3, 5), pixelAt(art, 19, 5));
        QCOMPARE(pixelAt(picture, 35, 5), pixelAt(art, 3, 5));
    }
};

DUSKLINE_SUITE("aseprite", AsepriteTest, QCoreApplication)
#include "aseprite_test.moc"
