#include "tests/support/host_texture.h"
#include "tests/support/spy_gl.h"
#include "tests/support/suite.h"
#include "tests/support/town.h"

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr Rgba coat{230, 40, 200, 255};
constexpr Vec2 frameSize{16, 30};

/// Lopsided, with two clear rows under its feet.
Rgba figureAt(int x, int y) {
    const bool isBody = x >= 4 && x < 12 && y >= 8 && y < 28;
    const bool isArm = x >= 12 && y >= 10 && y < 13;
    return isBody || isArm || length({x - 7.5, y - 5.0}) < 5 ? coat : Rgba{9, 9, 9, 0};
}

/// The figure is its middle frame, between two opaque ones.
Image figureSheet() {
    return paint(48, 30, [](int x, int y) {
        return x / 16 == 1 ? figureAt(x - 16, y) : Rgba{0, 255, 0, 255};
    });
}

Character figureOn(const gl::Texture& texture, Vec2 foot) {
    return {{texture.name()}, {16, 0}, frameSize, foot, {0.5, 28.0 / 30}};
}

int coatPixelsIn(const Image& image) {
    int count = 0;
    for (int y = 0; y < image.height; ++y)
        for (int x = 0; x < image.width; ++x)
            count += pixelAt(image, x, y) == coat ? 1 : 0;
    return count;
}

} // namespace

class CharactersTest : public QObject {
    Q_OBJECT

    Image drawn(World& world, const std::vector<Character>& characters, Handle layer = {}) {
        studio_.renderer.setCharacters(characters, layer);
        Image image = studio_.draw(world);
        studio_.renderer.setCharacters({});
        return image;
    }

    World town(const Town& map) {
        imported(map.writeTo(studio_));
        World world(studio_.path("scene.dusk"));
        world.set({}, "perspective", "three_quarter");
        return world;
    }

    Studio studio_;
    const gl::Texture sheet_ = uploaded(studio_, figureSheet());
    const int wholeCoat_ = coatPixelsIn(figureSheet());

private slots:
    void initTestCase() {
        studio_.write("figure.png", paint(16, 30, figureAt));
        studio_.write("bumpy.png", paint(16, 30, figureAt));
        studio_.write("bumpy_n.png", filled(16, 30, {200, 180, 200, 255}));
        studio_.write("hut.png", filled(40, 40, {120, 120, 120, 255}));
    }

    void oneIsLitAndCastsAsASpriteThatStands_data() {
        QTest::addColumn<QString>("perspective");
        QTest::addColumn<double>("hour");
        QTest::addColumn<Vec2>("scale");
        QTest::addColumn<bool>("hasNormals");
        QTest::newRow("sun") << "three_quarter" << 9.0 << Vec2{1, 1} << false;
        QTest::newRow("lamps, flipped") << "three_quarter" << 23.0 << Vec2{-1, 1} << false;
        QTest::newRow("enlarged") << "isometric" << 17.0 << Vec2{2, 2} << false;
        QTest::newRow("normal map") << "three_quarter" << 23.0 << Vec2{-1, 1} << true;
        QTest::newRow("flat") << "top_down" << 23.0 << Vec2{1, 1} << true;
    }
    void oneIsLitAndCastsAsASpriteThatStands() {
        QFETCH(QString, perspective);
        QFETCH(double, hour);
        QFETCH(Vec2, scale);
        QFETCH(bool, hasNormals);
        World world(studio_.write(
            "stage.dusk",
            sceneText(
                QString(
                    R"("size": [240, 160], "perspective": "%1", "hour": %2, "background": "#c0c0c0",
                "sky": {"ambient": "#707080"}, "sun": {"enabled": true})")
                    .arg(perspective)
                    .arg(hour),
                R"({"type": "light", "position": [80, 100], "height": 20}, {"type": "light", "position": [150, 40], "color": "#4080ff"})")));
        const Image empty = studio_.draw(world);
        const gl::Texture normals = uploaded(studio_, filled(48, 30, {200, 180, 200, 255}));
        Character character = figureOn(sheet_, {120, 100});
        character.scale = scale;
        character.texture.normalMap = hasNormals ? normals.name() : 0;
        const Image ours = drawn(world, {character});

        const Handle sprite =
            world.addSprite({120, 100 - 13 * scale.y}, hasNormals ? "bumpy.png" : "figure.png",
                            world.layers().front());
        world.set(sprite, "scale", Vec2{std::abs(scale.x), scale.y});
        world.set(sprite, "flip_x", scale.x < 0);
        world.set(sprite, "stands", true);
        world.set(sprite, "stand.shape", "round");
        QCOMPARE_LE(worstDifference(ours, studio_.draw(world)), 2);
        QCOMPARE_GT(worstDifference(ours, empty), 60);
    }

    // Its crown is in the frontmost layer, and its trunk in the one below.
    void aTileTreeHidesThoseBehindItAndNoOthers() {
        Town map;
        const Vec2 foot = map.addTree(10, 5);
        World world = town(map);
        const Image tree = studio_.draw(world);
        QCOMPARE(coatPixelsIn(drawn(world, {figureOn(sheet_, foot + Vec2{0, 4})})), wholeCoat_);

        const Vec2 behind = foot + Vec2{6, -8};
        QCOMPARE(worstDifference(drawn(world, {figureOn(sheet_, behind)}),
                                 [&](Vec2 pixel) {
                                     const Vec2 own = pixel - behind + Vec2{8, 28};
                                     const Rgba there = pixelAt(tree, int(pixel.x), int(pixel.y));
                                     const Rgba seen =
                                         there == Town::grass &&
                                                 Rect{{}, frameSize}.contains(own) &&
                                                 figureAt(int(own.x), int(own.y)) == coat
                                             ? coat
                                             : there;
                                     return Rgb{double(seen[0]), double(seen[1]), double(seen[2])};
                                 }),
                 0);
    }

    void theNearerOfTwoIsInFrontWhateverTheirOrder() {
        World world = town({});
        Character near = figureOn(sheet_, {100, 104});
        Character far = figureOn(sheet_, {103, 100});
        far.tint = {0, 0, 1};
        QCOMPARE(coatPixelsIn(drawn(world, {near, far})), wholeCoat_);
        std::swap(near.foot, far.foot);
        QCOMPARE_LT(coatPixelsIn(drawn(world, {far, near})), wholeCoat_ / 2);
    }

    void whereAllLiesFlatTheirLayerSortsThem() {
        World world(
            studio_.write("flat.dusk", R"({"format": "duskline", "size": [240, 160], "layers": [
            {"order": "feet", "objects": [{"type": "sprite", "image": "hut.png", "position": [100, 80]}]},
            {"name": "Roofs", "objects": [{"type": "sprite", "image": "hut.png", "position": [200, 80]}]}]})"));
        const auto shownAt = [&](Vec2 foot, Handle layer = {}) {
            return coatPixelsIn(drawn(world, {figureOn(sheet_, foot)}, layer));
        };
        QCOMPARE(shownAt({100, 98}), 0);
        QCOMPARE(shownAt({100, 102}), wholeCoat_);
        QCOMPARE(shownAt({200, 98}), 0);
        QCOMPARE(shownAt({200, 98}, world.findLayer("Roofs").value()), wholeCoat_);
        World bare = World::fromText(R"({"format": "duskline", "size": [240, 160]})");
        QCOMPARE(coatPixelsIn(drawn(bare, {figureOn(sheet_, {50, 50})})), wholeCoat_);
    }

    void aTextureIsReadAsItIsStored() {
        World world = World::fromText(sceneText(R"("size": [240, 160], "background": "#000000")"));
        const auto colorOf = [&](const CharacterTexture& texture) {
            return pixelAt(drawn(world, {{texture, {0, 0}, {4, 4}, {10, 10}}}), 10, 8);
        };
        const Image halves = paint(4, 8, [](int, int y) {
            return y < 4 ? Rgba{100, 60, 20, 128} : coat;
        });
        gl::Texture texture = uploaded(studio_, halves);
        const gl::Api& gl = studio_.canvas.gl();
        gl.PixelStorei(GL_PACK_ROW_LENGTH, 9);
        const Character first{{texture.name()}, {}, {4, 4}, {}};
        studio_.renderer.setCharacters({&first, 1});
        GLint rowLength = 0;
        gl.GetIntegerv(GL_PACK_ROW_LENGTH, &rowLength);
        gl.PixelStorei(GL_PACK_ROW_LENGTH, 0);
        QCOMPARE(rowLength, 9);
        QCOMPARE(colorOf({texture.name()}), (Rgba{50, 30, 10, 255}));
        QCOMPARE(colorOf({.name = texture.name(), .premultiplied = true}),
                 (Rgba{100, 60, 20, 255}));
        QCOMPARE(colorOf({.name = texture.name(), .bottomRowFirst = true}), coat);
        const gl::Texture encoded = uploaded(studio_, filled(4, 4, coat), gl::srgb8Alpha8);
        QCOMPARE(colorOf({.name = encoded.name(), .srgb = true}), coat);

        texture.upload(4, 8, filled(4, 8, {1, 2, 3, 255}).rgba.data());
        QCOMPARE(colorOf({.name = texture.name(), .revision = 1}), (Rgba{1, 2, 3, 255}));
    }

    void aThousandTakeNoMoreDrawCallsThanTwo() {
        Town map;
        for (int i = 0; i < 5; ++i)
            map.addTree(2 + 4 * i, 2 + 2 * i);
        World world = town(map);
        world.set({}, "sun.enabled", true);
        world.addLight({200, 120});
        const auto callsFor = [&](std::size_t count) {
            Dice dice(4);
            std::vector<Character> crowd{figureOn(sheet_, {190, 140})};
            while (crowd.size() < count)
                crowd.push_back(figureOn(sheet_, {dice.between(0, 384), dice.between(30, 256)}));
            Renderer counted(SpyGl::load);
            counted.setCharacters(crowd);
            SpyGl::drawCalls = 0;
            counted.draw(world, {world.size() / 2}, studio_.canvas.clear(384, 256));
            return SpyGl::drawCalls;
        };
        QCOMPARE_LE(callsFor(1000), callsFor(2));
    }

    void oneThatWalksPastAStillCameraLeavesNoTrace() {
        Town map;
        map.addHouse(8, 3);
        map.addTree(14, 6);
        World world = town(map);
        world.set({}, "sun.enabled", true);
        world.set({}, "sun.softness", 8);
        world.setHour(16.5);
        Character hero = figureOn(sheet_, {100, 100});
        for (int step = 0; step < 24; ++step) {
            hero.foot = hero.foot + Vec2{7, 2};
            studio_.renderer.setCharacters({&hero, 1});
            (void)studio_.draw(world);
        }
        const Image walked = drawn(world, {hero});
        Renderer fresh(HeadlessContext::loader());
        fresh.setCharacters({&hero, 1});
        fresh.draw(world, {world.size() / 2}, studio_.canvas.clear(384, 256), {testedQuality()});
        QCOMPARE_LE(worstDifference(walked, studio_.canvas.read()), 1);
    }

    void nonsenseIsRefused() {
        const auto refusalOf = [&](const std::function<void(Character&)>& spoil) {
            Character character = figureOn(sheet_, {});
            spoil(character);
            return errorOf([&] { studio_.renderer.setCharacters({&character, 1}); });
        };
        VERIFY_CONTAINS(refusalOf([](Character& c) { c.texture.name = 0; }), "needs a texture");
        VERIFY_CONTAINS(refusalOf([](Character& c) { c.size = {}; }), "1 to 2048 pixels");
        VERIFY_CONTAINS(refusalOf([](Character& c) { c.foot.x = std::nan(""); }), "out of range");
    }
};

DUSKLINE_SUITE("characters", CharactersTest, QCoreApplication)
#include "characters_test.moc"
