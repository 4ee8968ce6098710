#include "base/geometry.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

#include <numbers>

using namespace duskline;
using namespace duskline::test;

namespace {

/// Lit pixels that touch: a drop, a flake or a spark.
struct Speck {
    Vec2 centre;
    double slant = 0; ///< How far it runs to the right for each pixel down.
};

/// Blacks out the speck that has this pixel.
Speck takeSpeck(Image& picture, int column, int row) {
    double light = 0;
    Vec2 sum;
    Vec2 sumTimesY;
    std::vector<std::pair<int, int>> open{{column, row}};
    while (!open.empty()) {
        const auto [x, y] = open.back();
        open.pop_back();
        if (x < 0 || y < 0 || x >= picture.width || y >= picture.height)
            continue;
        const double level = std::exchange(picture.rgba[4 * std::size_t(y * picture.width + x)], 0);
        if (level == 0)
            continue;
        const Vec2 at{x + 0.5, y + 0.5};
        light += level;
        sum = sum + at * level;
        sumTimesY = sumTimesY + at * (at.y * level);
        for (int i = 0; i < 9; ++i)
            open.emplace_back(x + i % 3 - 1, y + i / 3 - 1);
    }
    const Vec2 centre = sum / light;
    const Vec2 spread = sumTimesY / light - centre * centre.y;
    return {centre, spread.x / std::max(spread.y, 1e-9)};
}

std::vector<Speck> specksIn(Image picture) {
    std::vector<Speck> specks;
    for (int i = 0; i < picture.width * picture.height; ++i)
        if (picture.rgba[4 * std::size_t(i)] > 0)
            specks.push_back(takeSpeck(picture, i % picture.width, i / picture.width));
    return specks;
}

} // namespace

/// How many drops, flakes and sparks there are, and where they go.
class ParticlesTest : public QObject {
    Q_OBJECT

    static constexpr double side = 720;
    static constexpr Vec2 middle{side / 2, side / 2};

    /// Black in full daylight, so that only the particles show.
    Image draw(const QString& weather, double time, double scale = 1, const QString& objects = {}) {
        return studio_.draw(
            sceneText(
                QString(
                    R"("size": [%1, %1], "background": "#000000", "sky": {}, "weather": {"scale": %2, %3})")
                    .arg(side)
                    .arg(scale)
                    .arg(weather),
                objects),
            {.time = time});
    }
    /// Over several frames that have no drop in common.
    double meanLevelOf(const QString& weather) {
        constexpr int frames = 4;
        double sum = 0;
        for (int frame = 0; frame < frames; ++frame) {
            const Image picture = draw(weather, 40.3 * frame);
            for (std::size_t i = 0; i < picture.rgba.size(); i += 4)
                sum += picture.rgba[i];
        }
        return sum / (255 * frames * side * side);
    }
    /// The share of cells that have something. Those in the last tenth are fading in.
    static double shareAt(double amount) { return std::min(1.1 * amount - 0.05, 1.0); }
    /// Of a disc whose edge is blurred over a pixel.
    static double areaOf(double radius) { return std::numbers::pi * (radius * radius + 1.0 / 12); }

    struct Followed {
        double share = 0; ///< Of the specks that would still be in the picture.
        double miss = 0;  ///< The mean of how much further to the right they are.
    };
    /// Looks for each speck of one frame in another, `step` further on.
    static Followed follow(const std::vector<Speck>& before, const std::vector<Speck>& after,
                           Vec2 step, double sideways) {
        const Rect inside = Rect{{}, {side, side}}.grown(-30);
        double sought = 0;
        double found = 0;
        double miss = 0;
        for (const Speck& speck : before) {
            const Vec2 place = speck.centre + step;
            if (!inside.contains(speck.centre) || !inside.contains(place))
                continue;
            ++sought;
            const auto same = std::ranges::find_if(after, [&](const Speck& other) {
                return std::abs(other.centre.y - place.y) < 0.25 &&
                       std::abs(other.centre.x - place.x) < sideways;
            });
            if (same != after.end()) {
                ++found;
                miss += same->centre.x - place.x;
            }
        }
        return {found / sought, miss / std::max(found, 1.0)};
    }

    /// The places, from their light, of the particles of several frames.
    std::vector<Vec2> emitted(const char* kind, double amount, double radius, double scale,
                              double wind = 0) {
        const QString light =
            QString(
                R"({"type": "light", "position": [%1, %1], "glare": 0, "fade": 0, "color": "#ffffff",
                    "particles": {"kind": "%2", "amount": %3, "radius": %4}})")
                .arg(middle.x)
                .arg(kind)
                .arg(amount)
                .arg(radius);
        std::vector<Vec2> places;
        for (int frame = 0; frame < emitterFrames; ++frame)
            for (const Speck& speck :
                 specksIn(draw(QString(R"("wind": %1)").arg(wind), 10.37 * frame, scale, light)))
                places.push_back(speck.centre - middle);
        return places;
    }

    static constexpr int emitterFrames = 6;
    Studio studio_;

private slots:
    void rainCoversAsMuchAsItsAmountSays() {
        for (const double rain : {0.25, 0.5, 1.0}) {
            // Three curtains have a streak 1.1 wide in each cell of 26 by 48.
            double streaks = 0;
            for (const auto& [shortest, alpha] : {std::pair(8, 0.3), {12, 0.42}, {16, 0.54}})
                streaks += 0.75 * alpha * (1.1 * (shortest + 8 * rain) + areaOf(0.55));
            // A ring grows to 1 + 4 √age as it fades from a half, for 0.6 of the time.
            const double ring = 0.6 * 0.5 * 5.672 * (0.5 + 16.0 / 15);
            const double expected =
                0.82 * (shareAt(rain) * streaks / (26 * 48) + rain * ring / (46 * 40));
            VERIFY_NEAR(meanLevelOf(QString(R"("wind": 100, "rain": %1)").arg(rain)) / expected, 1,
                        0.06);
        }
    }

    void snowCoversAsMuchAsItsAmountSays() {
        for (const double snow : {0.25, 0.5, 1.0}) {
            const double flakes = shareAt(snow) * 0.65 * areaOf(1) +
                                  shareAt(0.75 * snow) * 0.8 * areaOf(1.5) +
                                  shareAt(0.5 * snow) * 0.95 * areaOf(2);
            VERIFY_NEAR(meanLevelOf(QString(R"("snow": %1)").arg(snow)) / (flakes / (28 * 28)), 1,
                        0.06);
        }
    }

    void rainFallsAtItsSpeedAndSlantsWithTheWind() {
        constexpr double seconds = 0.1;
        for (const auto& [wind, scale] : {std::pair(0.0, 1.0), {200.0, 1.0}, {-120.0, 1.5}}) {
            const QString weather = QString(R"("rain": 0.2, "wind": %1)").arg(wind);
            const std::vector<Speck> before = specksIn(draw(weather, 2, scale));
            const std::vector<Speck> after = specksIn(draw(weather, 2 + seconds, scale));
            // Each curtain has a third of the streaks, and about one speck in nine is a splash.
            for (const double pace : {0.8, 1.05, 1.3}) {
                const Vec2 step = Vec2{wind, 520} * (pace * scale * seconds);
                VERIFY_NEAR(follow(before, after, step, 0.25).share, 0.27, 0.1);
                QCOMPARE_LT(follow(before, after, step * 1.05, 0.25).share, 0.02);
            }
            std::vector<double> slants(before.size());
            std::ranges::transform(before, slants.begin(), &Speck::slant);
            std::ranges::sort(slants);
            VERIFY_NEAR(slants.at(slants.size() / 2), wind / 520, 0.015);
        }
    }

    void snowSinksAtItsSpeedAndDriftsWithTheWind() {
        constexpr double seconds = 0.5;
        constexpr int pairs = 6; // Enough for the fluttering to cancel out.
        for (const double wind : {0.0, 90.0, -50.0}) {
            const QString weather = QString(R"("snow": 0.3, "wind": %1)").arg(wind);
            std::vector<std::array<std::vector<Speck>, 2>> frames;
            frames.reserve(pairs);
            for (int pair = 0; pair < pairs; ++pair)
                frames.push_back({specksIn(draw(weather, 40.3 * pair)),
                                  specksIn(draw(weather, 40.3 * pair + seconds))});
            const auto followAll = [&](Vec2 step) {
                Followed mean;
                for (const auto& [before, after] : frames) {
                    // Fluttering moves none by 14 in this time.
                    const Followed flakes = follow(before, after, step, 14);
                    mean.share += flakes.share / pairs;
                    mean.miss += flakes.miss / pairs;
                }
                return mean;
            };
            // The curtains have flakes as 4 to 3 to 2.
            for (const auto& [pace, share] :
                 {std::pair(0.6, 4.0 / 9), {1.0, 3.0 / 9}, {1.4, 2.0 / 9}}) {
                const Vec2 step = Vec2{wind, 44} * (pace * seconds);
                const Followed flakes = followAll(step);
                VERIFY_NEAR(flakes.share, share, 0.05);
                VERIFY_NEAR(flakes.miss, 0, 1);
                QCOMPARE_LT(followAll(step * 1.1).share, 0.05);
            }
        }
    }

    void anEmitterHasADozenParticlesForEachOfItsAmount() {
        // The large ones are drawn small, so that few touch. One just born or dying is not seen.
        for (const auto& [kind, each, scale] : {std::tuple("embers", 12, 1.0),
                                                {"dust", 12, 1.0},
                                                {"fireflies", 12, 0.4},
                                                {"smoke", 18, 0.2}}) {
            for (const double amount : {1.0, 4.0}) {
                const double seen =
                    double(emitted(kind, amount, 280, scale).size()) / emitterFrames;
                QCOMPARE_LE(seen, each * amount);
                QCOMPARE_GT(seen, 0.88 * each * amount);
            }
        }
    }

    void itsParticlesFillADiscOfItsRadius() {
        for (const double radius : {120.0, 300.0}) {
            const std::vector<Vec2> places = emitted("dust", 8, radius, 1);
            double inner = 0;
            for (const Vec2 place : places) {
                QCOMPARE_LT(length(place), radius + length({16, 16 + 7})); // It wanders and sinks.
                inner += length(place) < radius / std::numbers::sqrt2 ? 1 : 0;
            }
            VERIFY_NEAR(inner / double(places.size()), 0.5, 0.06);
        }
    }

    void embersRiseAndLeanWithTheWind() {
        constexpr double scale = 2;
        for (const double wind : {0.0, 60.0, -400.0}) {
            const std::vector<Vec2> places = emitted("embers", 4, 30, scale, wind);
            Vec2 mean;
            for (const Vec2 place : places)
                mean = mean + place / double(places.size());
            // They rise by 28 to 68 times their age, and lean by 70 tanh(wind ÷ 90) times its
            // square.
            VERIFY_NEAR(mean.y, -48 * scale / 2, 5);
            VERIFY_NEAR(mean.x, 70 * std::tanh(wind / 90) * scale / 3, 5);
        }
    }
};

DUSKLINE_SUITE("particles", ParticlesTest, QCoreApplication)
#include "particles_test.moc"
