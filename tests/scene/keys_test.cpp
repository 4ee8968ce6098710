#include "scene/animated.h"
#include "tests/support/scratch.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

using Keys = std::vector<Key<double>>;

class KeysTest : public QObject {
    Q_OBJECT

private slots:
    void valuesRunInStraightLinesAndWrapAtMidnight() {
        const Animated<double> fade(Keys{{4, 40}, {20, 120}});
        QCOMPARE(fade.at(4), 40.0);
        QCOMPARE(fade.at(12), 80.0);
        QCOMPARE(fade.at(22), 100.0);
        QCOMPARE(fade.at(0), 80.0);
        QCOMPARE(fade.at(26), 60.0);
        QCOMPARE(fade.at(-2), 100.0);
    }

    void keysAtBothEndsOfTheDayMakeOneRamp() {
        const Animated<double> turn(Keys{{0, 0}, {24, 360}});
        QCOMPARE(turn.at(6), 90.0);
        QCOMPARE(turn.at(23), 345.0);
        QCOMPARE(turn.at(24), 0.0);
    }

    void easingShapesTheWayToTheNextKey() {
        const Animated<double> eased(Keys{{0, 0, Ease::Smooth}, {8, 32, Ease::Step}, {16, 1}});
        QCOMPARE(eased.at(2), 5.0); // 32 * (3/16 - 2/64)
        QCOMPARE(eased.at(15.99), 32.0);
        QCOMPARE(eased.at(16), 1.0);
    }

    void pointsAndShadesOfOneHueBlendByPart() {
        const Animated<Vec2> path(std::vector<Key<Vec2>>{{6, {0, 10}}, {18, {12, 34}}});
        QCOMPARE(path.at(9), (Vec2{3, 16}));
        const Animated<Color> sky(std::vector<Key<Color>>{{6, {0, 0, 0}}, {18, {1, 0.5F, 0}}});
        QCOMPARE(sky.at(9), (Color{0.25F, 0.125F, 0}));
    }

    void coloursBlendWithoutGoingMuddy() {
        const auto halfway = [](Color from, Color to) {
            return blend(from, to, 0.5, Ease::Linear);
        };
        QCOMPARE(halfway({1, 0, 0}, {0, 1, 0}), (Color{1, 1, 0}));
        QCOMPARE(halfway({0, 0, 0, 0}, {0, 0, 1, 1}), (Color{0, 0, 1, 0.5F}));
        const Color evening =
            halfway({1, 0.6F, 0.3F}, {0.2F, 0.2F, 0.8F}); // A plain mix: .6 .4 .55
        VERIFY_NEAR(evening.r, 0.9, 1e-6);
        QCOMPARE_LT(evening.g, 0.4F);
    }

    void noBlendInventsAColour() {
        const Color teal{0x27 / 255.0F, 0xb9 / 255.0F, 0x9a / 255.0F};
        const Color orange{1, 0x8a / 255.0F, 0x50 / 255.0F};
        for (int step = 0; step <= 100; ++step) {
            const Color c = blend(teal, orange, step / 100.0, Ease::Linear);
            // In lime, green stands well above both blue and red, and red above blue.
            QVERIFY(c.r < c.b || c.g - c.r < 0.15F);
        }
        Dice dice(2);
        const auto anyColor = [&] {
            return Color{float(dice.between(0, 1)), float(dice.between(0, 1)),
                         float(dice.between(0, 1))};
        };
        for (int round = 0; round < 2000; ++round) {
            const Color from = anyColor();
            const Color to = anyColor();
            const Color c = blend(from, to, dice.between(0, 1), Ease::Linear);
            for (const auto channel : {&Color::r, &Color::g, &Color::b})
                QCOMPARE_LE(c.*channel, std::max(from.*channel, to.*channel) + 1e-6F);
        }
    }

    void editsFindTheKeyOfTheSameMinute() {
        const Animated<double> one = Animated(5.0).withKey(0, 7);
        QCOMPARE(one.withValueAt(23.999, 8).keys().size(), 1U);
        QCOMPARE(one.withValueAt(0.02, 8).keys().size(), 2U);
        QCOMPARE(one.withoutKey(0), Animated(7.0));
        QCOMPARE(Animated(5.0).withValueAt(3, 6), Animated(6.0));
    }

    void valuesNeverLeaveTheirKeysRange() {
        Dice dice(1);
        for (int round = 0; round < 300; ++round) {
            Keys keys(1 + dice.below(5));
            for (Key<double>& key : keys) // Whole hours, so that keys often coincide.
                key = {double(dice.below(25)), dice.between(3, 4), Ease(dice.below(3))};
            const Animated<double> value(keys);
            for (const double hour : {dice.between(-50, 50), double(dice.below(25)), -1e-17})
                VERIFY_NEAR(value.at(hour), 3.5, 0.5);
        }
    }
};

DUSKLINE_SUITE("keys", KeysTest, QCoreApplication)
#include "keys_test.moc"
