#include "base/geometry.h"
#include "effects/custom/custom_stage.h"
#include "frame/assets/assets.h"
#include "resources/built_in_effects.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

namespace {

Rgb rampAt(Vec2 point) {
    return {4 * (point.x - 0.5), 4 * (point.y - 0.5), 100};
}

} // namespace

class CustomEffectTest : public QObject {
    Q_OBJECT

    void define(const std::string& name, const std::string& parameters, const std::string& glsl) {
        studio_.write(name + ".effect",
                      R"({"format": "duskline-effect", "version": 1, "parameters": [)" +
                          parameters + "]}");
        studio_.write(name + ".glsl", glsl);
    }

    /// Each of `effects` is a source, and then perhaps more members.
    World worldWith(const QStringList& effects) {
        QStringList objects;
        for (const QString& effect : effects)
            objects << R"({"type": "custom", "source": )" + effect + "}";
        return World(studio_.write(
            "scene.dusk",
            sceneText(
                R"("size": [64, 64])",
                R"({"type": "sprite", "id": 1, "name": "Pool", "image": "ramp.png", "origin": [0, 0], "filter": "linear", "effects": [)" +
                    objects.join(',') + "]}")));
    }

    Image draw(const QStringList& effects, const Shot& shot = {}) {
        World world = worldWith(effects);
        if (const std::vector<std::string> errors = studio_.renderer.effectErrors(world);
            !errors.empty())
            throw std::runtime_error(errors.front());
        return studio_.draw(world, shot);
    }

    Studio studio_;

private slots:
    void initTestCase() {
        studio_.write("ramp.png", paint(64, 64, [](int x, int y) {
                          return Rgba{x * 4, y * 4, 100, 255};
                      }));
    }

    void parametersOfEveryTypeAndTheInputsReachTheShader() {
        define("show", R"({"key": "level", "default": 0.2}, {"key": "place", "type": "point"},
            {"key": "color", "type": "color", "default": "#000080"}, {"key": "lift", "type": "toggle"})",
               "\xef\xbb\xbf// 测试\r\nvec4 effect(vec2 uv) {\r\n"
               "  return vec4(level + place.y, lift ? (time + hour + size.x) / 255.0 : 0.0, "
               "color.b, 1.0);\r\n}");
        QCOMPARE(pixelAt(draw({R"("show.effect")"}), 9, 9), (Rgba{51, 0, 128, 255}));
        const QString set =
            R"("show.effect", "parameters": {"place": [0, 0.2], "lift": true, "color": "#0000ff",
            "level": {"keys": [{"hour": 0, "value": 0}, {"hour": 20, "value": 0.8}]}})";
        QCOMPARE(pixelAt(draw({set}, {.time = 3, .hour = 10}), 9, 9), (Rgba{153, 77, 255, 255}));

        World world = worldWith({R"("show.effect", "parameters": {"levle": 1, "lift": 3})"});
        QCOMPARE(world.warnings().size(), 2U);
        world.set({1}, "effects.0.parameters.level", 1.0);
        QCOMPARE(pixelAt(studio_.draw(world), 9, 9), (Rgba{255, 0, 128, 255}));
    }

    void effectsStackInOrderWhateverNamesTheyUse() {
        const std::string shared =
            "#define ONE 1.0\nconst float keep = ONE;\nstruct Pair { float first; };\n"
            "float noise(float x) { return x; }\n";
        define("add", R"({"key": "amount"})",
               shared + "vec4 change(vec4 c) { return c + vec4(0, 0, amount, 0); }\n"
                        "vec4 effect(vec2 uv) { return change(source(uv)) * noise(keep); }");
        define("halve", "",
               shared + "vec4 change(vec4 c) { return c * vec4(1, 1, 0.5, 1); }\n"
                        "vec4 effect(vec2 uv) { return change(source(uv)); }");
        const QString add = R"("add.effect", "parameters": {"amount": 0.2})";
        const QString halve = R"("halve.effect")";
        QCOMPARE(pixelAt(draw({add, add, halve}), 9, 9)[2], 101);
        QCOMPARE(pixelAt(draw({halve, add, add}), 9, 9)[2], 152);
        QCOMPARE(pixelAt(draw({halve + R"(, "enabled": false)"}), 9, 9)[2], 100);
        QCOMPARE(
            pixelAt(draw({halve + R"(, "schedule": {"on": 11, "off": 20, "fade": 2})"}), 9, 9)[2],
            75);
    }

    void aCompileErrorIsReportedWithItsLineAndTheSpriteStillDraws() {
        define("good", "", "vec4 effect(vec2 uv) { return source(uv).bgra; }");
        for (const auto& [glsl, message] :
             {std::pair("/* two\nlines */\nvec4 effect(vec2 uv) { float x; uv += x;\n  return "
                        "sauce(uv);\n}",
                        "bad.glsl:4: error"),
              {"vec4 effects(vec2 uv) { return source(uv); }", "bad.glsl: it needs a function"},
              {"vec4 effect(vec2 uv) { return source(uv);", "bad.glsl"}}) {
            define("bad", "", glsl);
            World world = worldWith({R"("bad.effect")", R"("good.effect")"});
            const std::vector<std::string> errors = studio_.renderer.effectErrors(world);
            QCOMPARE(errors.size(), 1U);
            VERIFY_CONTAINS(QString::fromStdString(errors[0]), "sprite \"Pool\": ");
            VERIFY_CONTAINS(QString::fromStdString(errors[0]), message);
            QCOMPARE(pixelAt(studio_.draw(world), 10, 5), (Rgba{100, 20, 40, 255}));
        }
    }

    void aManifestsTextNeverBecomesCode() {
        for (const std::string key : {"a; float b", "time", "xy", "", "Big"}) {
            define("odd", "\n{\"key\": \"" + key + "\"}",
                   "vec4 effect(vec2 uv) { return source(uv); }");
            VERIFY_CONTAINS(errorOf([&] { worldWith({R"("odd.effect")"}); }),
                            "odd.effect:2: parameters[0].key: ");
        }
        VERIFY_CONTAINS(errorOf([&] { worldWith({R"("duskline:sparkle")"}); }), "no effect called");
    }

    void rippleFollowsItsFormula() {
        const Image image = draw(
            {R"("duskline:ripple", "parameters": {"strength": 3, "reach": 28, "wavelength": 10})"},
            {.time = 0.1});
        QCOMPARE_LE(
            worstDifference(image,
                            [](Vec2 p) {
                                const double range = length(p - Vec2{32, 32});
                                const double wave = std::sin(toRadians(360 * (range - 2.4) / 10));
                                return rampAt(p + (p - Vec2{32, 32}) / range *
                                                      (3 * wave * std::max(1 - range / 28, 0.0) *
                                                       std::min(range / 10, 1.0)));
                            }),
            1.5);
    }

    void heatHazeWaversWithinItsStrengthAndRises() {
        const QStringList haze{
            R"("duskline:heat_haze", "parameters": {"strength": 3, "rise": 10})"};
        const Image first = draw(haze);
        VERIFY_NEAR(worstDifference(first, rampAt), 9, 4);
        const Image later = draw(haze, {.time = 0.5});
        for (int y = 10; y < 48; ++y)
            VERIFY_NEAR(pixelAt(later, 30, y)[0], pixelAt(first, 30, y + 5)[0], 1);
    }

    void dissolveGoesFromWholeToGone() {
        const auto at = [&](double amount) {
            return draw(
                {QString(R"("duskline:dissolve", "parameters": {"amount": %1})").arg(amount)});
        };
        QVERIFY(at(0) == draw({}));
        QVERIFY(at(1) == Image(64, 64));
        const Image half = at(0.55);
        int holes = 0;
        int border = 0;
        for (int i = 0; i < 64 * 64; ++i) {
            holes += pixelAt(half, i % 64, i / 64)[3] == 0 ? 1 : 0;
            border += pixelAt(half, i % 64, i / 64) == Rgba{0xff, 0xa0, 0x30, 255} ? 1 : 0;
        }
        VERIFY_NEAR(holes, 2048, 800);
        QCOMPARE_GT(border, 200);
    }

    void scheduledEffectsFadeOneOverAnother_data() {
        QTest::addColumn<QString>("shift");
        QTest::newRow("reads first")
            << "vec4 c = source(uv + vec2(0.25, 0.0)); if (uv.y > 0.5) return vec4(0.0); return c;";
        QTest::newRow("may not read")
            << "if (uv.y > 0.5) return vec4(0.0); return source(uv + vec2(0.25, 0.0));";
    }
    void scheduledEffectsFadeOneOverAnother() {
        QFETCH(QString, shift);
        studio_.write("ramp.png", paint(16, 2, [](int x, int) { return Rgba{x * 16, 0, 0, 255}; }));
        studio_.write("shift.effect", R"({"format": "duskline-effect"})");
        studio_.write("shift.glsl", ("vec4 effect(vec2 uv) {" + shift + "}").toStdString());
        const QString effect =
            R"({"type": "custom", "source": "shift.effect", "schedule": {"on": 10, "off": 20, "fade": 2}})";
        const std::string scene = sceneText(
            R"("size": [16, 2], "background": "#000000")",
            R"({"type": "sprite", "image": "ramp.png", "position": [8, 1], "effects": [)" +
                QStringList(3, effect).join(',') + "]}");
        // Half way, the three shift by 0, 4, 8 or 12 pixels, as three coins would fall.
        const Image half = studio_.draw(scene, {.hour = 11});
        VERIFY_NEAR(pixelAt(half, 1, 0)[0], 16 * (1 + 6), 1);
        VERIFY_NEAR(pixelAt(half, 8, 1)[0], 16 * 8 / 8.0, 1);
        QCOMPARE(pixelAt(studio_.draw(scene, {.hour = 15}), 1, 0)[0], 16 * 13);
    }

    // The compiler inlines each call, so two calls in each of eight stages would make 256 copies.
    void aScheduledBuiltInEffectCallsTheStageBeforeItOnce() {
        for (const std::string_view name : builtInEffects) {
            const std::string path = std::string(builtInPrefix) + std::string(name);
            Assets assets;
            assets.reload(Kind::EffectPath, path);
            const QString stage = QString::fromStdString(
                customStageSource(*assets.effect(path), {"later", "earlier"}, true));
            QCOMPARE(stage.count("earlier"), 1);
            QCOMPARE(stage.count("later_effect("), 1);
        }
    }
};

DUSKLINE_SUITE("custom_effect", CustomEffectTest, QCoreApplication)
#include "custom_effect_test.moc"
