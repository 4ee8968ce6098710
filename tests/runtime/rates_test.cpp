#include "base/geometry.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr double frameSeconds = 1.0 / 60;

QString keyedFrom(double least, double most) {
    return QString(R"({"keys": [{"hour": 0, "value": %1}, {"hour": 12, "value": %2}]})")
        .arg(least)
        .arg(most);
}

World pulsing(const QString& rate) {
    return World::fromText(sceneText(
        R"("sky": {"night": "#000000ff"}, "hour": 0)",
        R"({"type": "light", "id": 1, "animation": {"type": "pulse", "amount": 1, "rate": )" +
            rate + "}}"));
}

/// How often the light comes up in so many frames, each of which `step` plays.
int beatsIn(World& world, int frames, const std::function<void()>& step) {
    int beats = 0;
    bool wasBright = true;
    for (int frame = 0; frame < frames; ++frame) {
        step();
        const bool isBright = world.brightness({}) > 0.5;
        beats += isBright && !wasBright ? 1 : 0;
        wasBright = isBright;
    }
    return beats;
}

} // namespace

class RatesTest : public QObject {
    Q_OBJECT

    Image shown(const World& world) {
        studio_.renderer.draw(world, {{32, 32}}, studio_.canvas.clear(64, 64));
        return studio_.canvas.read();
    }
    World sceneOf(const QString& objects) {
        return World(studio_.write(
            "scene.dusk",
            sceneText(R"("hour": 3, "sheets": {"s": {"images": [{"file": "strip.png"}],
            "tile_size": [1, 1], "columns": 64, "count": 64, "tiles": [{"id": 64, "name": "ramp", "animation": [)" +
                          steps_ + "]}]}}",
                      objects)));
    }

    Studio studio_;
    QString steps_;

private slots:
    void initTestCase() {
        studio_.write("waves.png", paint(64, 64, [](int x, int y) {
                          return Rgba{int(128 + 100 * std::sin(x / 5.0)),
                                      int(128 + 100 * std::sin(y / 4.0)), 0, 255};
                      }));
        studio_.write("strip.png", paint(64, 1, [](int x, int) {
                          return Rgba{7 * std::abs(x - 32), 0, 0, 255};
                      }));
        for (int i = 0; i < 64; ++i)
            steps_ += QString(i == 0 ? "[%1, 0.05]" : ", [%1, 0.05]").arg(i);
    }

    // From 0.5 Hz to 1 and back is 90 beats in a day of 120 seconds.
    void aKeyedPulseKeepsItsRateAfterAnHourOfPlay() {
        World running = pulsing(keyedFrom(0.5, 1));
        running.setDayLength(120);
        running.advance(3600);
        VERIFY_NEAR(beatsIn(running, 7200, [&] { running.advance(frameSeconds); }), 90, 1);

        World driven = pulsing(keyedFrom(0.5, 1));
        driven.setTime(3600);
        VERIFY_NEAR(beatsIn(driven, 7200,
                            [&] {
                                driven.setHour(driven.hour() + 24 * frameSeconds / 120);
                                driven.setTime(driven.time() + frameSeconds);
                            }),
                    90, 1);

        World spawned = pulsing("0");
        spawned.remove({1});
        spawned.setDayLength(120);
        spawned.advance(3600);
        spawned.add((R"({"type": "light", "animation": {"type": "pulse", "amount": 1, "rate": )" +
                     keyedFrom(0.5, 1) + "}}")
                        .toStdString());
        VERIFY_NEAR(beatsIn(spawned, 7200, [&] { spawned.advance(frameSeconds); }), 90, 1);
    }

    void settingARateDoesNotJump() {
        World world = pulsing("0.5");
        Dice dice(1);
        for (const double rate : {2.0, 0.0, 3.0, 0.25}) {
            world.advance(dice.between(100, 4000));
            const double before = world.brightness({});
            world.set({1}, "animation.rate", rate);
            VERIFY_NEAR(world.brightness({}), before, 1e-6);
            VERIFY_NEAR(beatsIn(world, 1200, [&] { world.advance(frameSeconds); }), 20 * rate, 1);
        }
    }

    void aJumpInTimeGivesTheSameFrameWhateverWasPlayed() {
        World played = pulsing(keyedFrom(0.5, 1));
        played.setDayLength(10);
        beatsIn(played, 200, [&] { played.advance(frameSeconds); });
        World fresh = pulsing(keyedFrom(0.5, 1));
        for (World* world : {&played, &fresh}) {
            world->setTime(77.3);
            world->setHour(5);
        }
        QCOMPARE(played.brightness({}), fresh.brightness({}));
    }

    void everyMotionIsSmooth_data() {
        QTest::addColumn<QString>("object");
        QTest::addColumn<QString>("key");
        QTest::addColumn<double>("rate");
        const QString sprite =
            R"({"type": "sprite", "id": 1, "image": "waves.png", "position": [32, 32], "filter": "linear", "effects": [%1]})";
        const auto custom = [&](const char* name, const char* key, double rate) {
            QTest::addRow("%s %s", name, key)
                << sprite.arg(
                       QString(
                           R"({"type": "custom", "source": "duskline:%1", "parameters": {"%2": @}})")
                           .arg(name, key))
                << QString("effects.0.parameters.") + key << rate;
        };
        QTest::newRow("vortex")
            << sprite.arg(R"({"type": "vortex", "motion": "swing", "angle": 200, "speed": @})")
            << "effects.0.speed" << 40.0;
        QTest::newRow("black hole")
            << sprite.arg("").replace("\"id\": 1", "\"id\": 2") +
                   R"(, {"type": "black_hole", "id": 1, "position": [32, 32], "radius": 30, "core": 0, "motion": "swing", "angle": 200, "speed": @})"
            << "speed" << 40.0;
        QTest::newRow("animation")
            << R"({"type": "sprite", "id": 1, "sheet": "s", "frame": "ramp", "position": [32, 32], "scale": 8, "play": {"speed": @}})"
            << "play.speed" << 1.0;
        custom("heat_haze", "rise", 14);
        custom("ripple", "speed", 11);
        custom("ripple", "wavelength", 31);
    }
    void everyMotionIsSmooth() {
        QFETCH(QString, object);
        QFETCH(QString, key);
        QFETCH(double, rate);
        constexpr double oneFrame = 14; // In levels. A jump gives several times this.
        World keyed = sceneOf(QString(object).replace('@', keyedFrom(rate, 1.5 * rate)));
        keyed.setDayLength(120);
        keyed.advance(3600);
        const Image first = shown(keyed);
        Image earlier = first;
        for (int frame = 0; frame < 30; ++frame) {
            keyed.advance(frameSeconds);
            const Image later = shown(keyed);
            QCOMPARE_LE(worstDifference(std::exchange(earlier, later), later), oneFrame);
        }
        QCOMPARE_GT(worstDifference(first, earlier), oneFrame);

        World plain = sceneOf(QString(object).replace('@', QString::number(rate)));
        plain.advance(1234.5);
        earlier = shown(plain);
        plain.set({1}, key.toStdString(), rate * 1.01);
        QCOMPARE_LE(worstDifference(earlier, shown(plain)), 2);
    }

    // Their phases wrap at 16,384: after 6,553.6 seconds for the one, and 13,653.3 for the other.
    void noBuiltInEffectJumpsAsItsTimeWraps() {
        for (const char* name : {"heat_haze", "ripple"}) {
            World world = sceneOf(
                QString(
                    R"({"type": "sprite", "image": "waves.png", "position": [32, 32], "filter": "linear",
                "effects": [{"type": "custom", "source": "duskline:%1"}]})")
                    .arg(name));
            for (const double time :
                 {0.0, 3600.0, 16384 / 2.5, 16384 / 1.2, 32768 / 2.5, 86400.0 * 30}) {
                world.setTime(time - 0.004);
                const Image before = shown(world);
                world.setTime(time + 0.004);
                QCOMPARE_LE(worstDifference(before, shown(world)), 6);
                world.setTime(time + 0.3);
                QCOMPARE_GT(worstDifference(before, shown(world)), 20);
            }
        }
    }
};

DUSKLINE_SUITE("rates", RatesTest, QCoreApplication)
#include "rates_test.moc"
