#include "frame/queries/probe.h"
#include "scene/scene_file.h"
#include "tests/support/studio.h"
#include "tests/support/suite.h"

using namespace duskline;
using namespace duskline::test;

namespace {

constexpr const char* threeQuarter = R"("perspective": "three_quarter")";

QString sunAt(double direction, double elevation) {
    return QString(R"(%1, "hour": 12, "moments": {"dawn": 6, "dusk": 18}, "sky": {},
        "sun": {"enabled": true, "color": "#ffffff", "low_color": "#ffffff", "shadow": "#00000080",
                "softness": 0, "direction": %2, "elevation": %3})")
        .arg(threeQuarter)
        .arg(direction)
        .arg(elevation);
}

struct Spot {
    Vec2 ground;
    double z = 0;
};

/// At full strength all over the stage, so that a pixel shows how much of it is seen.
QString lampAt(const Spot& lamp, double sourceRadius = 0) {
    return QString(
               R"({"type": "light", "position": [%1, %2], "height": %3, "glare": 400, "source_radius": %4})")
        .arg(lamp.ground.x)
        .arg(lamp.ground.y - lamp.z)
        .arg(lamp.z)
        .arg(sourceRadius);
}

/// A white box, or a white upright cylinder, and the sprite that stands for it.
struct Solid {
    Vec2 foot;
    int width = 0;
    int depth = 0; ///< 0 for a cylinder.
    int height = 0;

    [[nodiscard]] Rect art() const {
        return {foot - Vec2{width / 2.0, double(height + depth)}, foot + Vec2{width / 2.0, 0}};
    }
    [[nodiscard]] bool has(const Spot& spot) const {
        if (spot.z > height)
            return false;
        if (depth > 0)
            return Rect{{art().min.x, foot.y - depth}, art().max}.contains(spot.ground);
        // docs/standing.md says where a round thing's axis is.
        return length(spot.ground - foot + Vec2{0, std::min(0.4 * width, 0.15 * height)}) <
               width / 2.0;
    }
    QString sprite(Scratch& scratch) const {
        const QString name = QString("%1x%2.png").arg(width).arg(height + depth);
        scratch.write(name.toStdString(), filled(width, height + depth, {255, 255, 255, 255}));
        return QString(
                   R"({"type": "sprite", "image": "%1", "position": [%2, %3], "origin": [0.5, 1],
            "stands": true, "stand": {"shape": "%4", "depth": %5, "height": %6}})")
            .arg(name)
            .arg(foot.x)
            .arg(foot.y)
            .arg(depth > 0 ? "block" : "round")
            .arg(depth > 0 ? depth : width)
            .arg(height);
    }
};

/// Marches rays through solids, and shares nothing with the renderer.
struct RayCaster {
    std::vector<Solid> solids; ///< Back to front.

    static RayCaster random(unsigned seed) {
        Dice dice(seed);
        const auto some = [&](int least, int most) {
            return 2 * int(dice.between(least, most) / 2);
        };
        RayCaster all;
        for (const Vec2 near : {Vec2{50, 62}, {130, 66}, {200, 84}, {40, 130}, {160, 140}}) {
            const bool isRound = all.solids.size() > 1 && dice.below(3) > 0;
            all.solids.push_back({near + Vec2{double(some(-8, 8)), double(some(-2, 2))},
                                  isRound ? some(12, 22) : some(24, 50), isRound ? 0 : some(10, 16),
                                  some(20, 46)});
        }
        return all;
    }

    QString sprites(Scratch& scratch) const {
        QStringList all;
        for (const Solid& solid : solids)
            all << solid.sprite(scratch);
        return all.join(',');
    }

    [[nodiscard]] const Solid* seenAt(Vec2 pixel) const {
        const Solid* seen = nullptr;
        for (const Solid& solid : solids)
            seen = solid.art().contains(pixel) ? &solid : seen;
        return seen;
    }

    /// Whether the ground or the box's front at a pixel sees a light. Nothing for other surfaces,
    /// whose shading is a style and not geometry.
    [[nodiscard]] std::optional<bool> sees(Vec2 pixel, const std::function<Spot(Spot)>& lightFrom,
                                           bool mustFace) const {
        const Solid* own = seenAt(pixel);
        if (own != nullptr && (own->depth == 0 || pixel.y < own->foot.y - own->height + 2))
            return std::nullopt;
        const Spot from =
            own != nullptr ? Spot{{pixel.x, own->foot.y}, own->foot.y - pixel.y} : Spot{pixel};
        const Spot light = lightFrom(from);
        if (own != nullptr && mustFace && light.ground.y < own->foot.y + 4)
            return light.ground.y < own->foot.y - 10 ? std::optional(false) : std::nullopt;
        const int steps = int(length(light.ground - from.ground)) + 1;
        for (int step = 0; step < steps; ++step) {
            const double t = double(step) / steps;
            const Spot at{from.ground + (light.ground - from.ground) * t,
                          std::lerp(from.z, light.z, t)};
            if (std::ranges::any_of(
                    solids, [&](const Solid& other) { return &other != own && other.has(at); }))
                return false;
        }
        return true;
    }

    struct Score {
        int lit = 0;
        int shaded = 0;
        int shadedWalls = 0;
        int wrong = 0;
    };

    /// Of the pixels that are 4 or more from an edge of light.
    void compare(const Image& picture, double shade, const std::function<Spot(Spot)>& lightFrom,
                 bool mustFace, Score& score) const {
        for (int y = 0; y < picture.height; y += 3) {
            for (int x = 0; x < picture.width; x += 3) {
                const Vec2 pixel{x + 0.5, y + 0.5};
                const std::optional<bool> isLit = sees(pixel, lightFrom, mustFace);
                if (!isLit || std::ranges::any_of(
                                  std::array{Vec2{4, 0}, Vec2{-4, 0}, Vec2{0, 4}, Vec2{0, -4},
                                             Vec2{3, 3}, Vec2{-3, 3}, Vec2{3, -3}, Vec2{-3, -3}},
                                  [&](Vec2 aside) {
                                      return sees(pixel + aside, lightFrom, mustFace) != isLit;
                                  }))
                    continue;
                ++(*isLit ? score.lit : score.shaded);
                score.shadedWalls += !*isLit && seenAt(pixel) != nullptr ? 1 : 0;
                score.wrong +=
                    std::abs(levelAt(picture, x, y) - (*isLit ? 1 : shade)) > 0.3 * (1 - shade) ? 1
                                                                                                : 0;
            }
        }
    }
};

} // namespace

class DepthTest : public QObject {
    Q_OBJECT

    Studio studio_;

private slots:
    void lampsAgreeWithARayCaster_data() { addTechniqueRows(); }
    void lampsAgreeWithARayCaster() {
        QFETCH(Technique, technique);
        RayCaster::Score score;
        for (unsigned seed = 0; seed < 6; ++seed) {
            const RayCaster world = RayCaster::random(seed);
            Dice dice(seed + 100);
            const Spot lamp{{dice.between(85, 115), dice.between(95, 150)}, dice.between(16, 70)};
            Shot shot;
            shot.options.technique = technique;
            world.compare(
                studio_.drawOnFloor(world.sprites(studio_) + ',' + lampAt(lamp), shot,
                                    threeQuarter),
                0, [&](Spot) { return lamp; }, true, score);
        }
        QCOMPARE_GT(score.lit, 5000);
        QCOMPARE_GT(score.shaded, 2000);
        QCOMPARE_GT(score.shadedWalls, 50);
        QCOMPARE_LE(score.wrong, (score.lit + score.shaded) / 500);
    }

    // Overlapping shadows that darkened twice, or that fell on the wrong wall, would be wrong here.
    void theSunAgreesWithARayCaster() {
        RayCaster::Score score;
        for (unsigned seed = 0; seed < 8; ++seed) {
            const RayCaster world = RayCaster::random(seed);
            const double towards = -170 + 45.0 * seed;
            const double elevation = seed % 2 == 0 ? 20 : 35;
            const Vec2 shadow = direction(towards) / std::tan(elevation * std::numbers::pi / 180);
            world.compare(
                studio_.drawOnFloor(world.sprites(studio_), {}, sunAt(towards, elevation)), 0.5,
                [&](Spot from) {
                    return Spot{from.ground - shadow * 50, from.z + 50};
                },
                false, score);
        }
        QCOMPARE_GT(score.shaded, 2000);
        QCOMPARE_GT(score.shadedWalls, 20);
        QCOMPARE_LE(score.wrong, (score.lit + score.shaded) / 500);
    }

    void noShadowLandsOnAHigherRoof() {
        const auto roofBehind = [&](int postHeight) {
            const RayCaster world{{{{120, 100}, 80, 30, 30}, {{120, 112}, 16, 8, postHeight}}};
            // Beside the post's own art, where its shadow runs up and to the right.
            return levelAt(studio_.drawOnFloor(world.sprites(studio_), {}, sunAt(-45, 30)), 142,
                           56);
        };
        QCOMPARE(roofBehind(28), 1);
        VERIFY_NEAR(roofBehind(70), 0.5, 0.03);
    }

    void aLanternThatIsCarriedThroughABlockStillShines() {
        const RayCaster world{{{{120, 90}, 12, 0, 40}, {{120, 100}, 60, 30, 40}}};
        const Image picture = studio_.drawOnFloor(
            world.sprites(studio_) + ',' + lampAt({{120, 90}, 16}), {}, threeQuarter);
        for (const int x : {40, 120, 200})
            QCOMPARE_GT(levelAt(picture, x, 105), 0.95);
    }

    void aPoolOnIsometricGroundIsAnEllipse() {
        const Image picture = studio_.drawOnFloor(
            R"({"type": "light", "position": [120, 60], "height": 20, "glare": 0, "fade": 100, "falloff": "linear"})",
            {}, R"("perspective": "isometric")");
        QCOMPARE_LE(
            worstDifference(
                picture,
                [](Vec2 p) {
                    return grey(std::max(1 - length((p - Vec2{120, 80}) * Vec2{1, 2}) / 100, 0.0));
                }),
            8);
    }

    void aShadowFollowsFlipsAndFrames() {
        // A gallows, whose arm is on the right in the first frame, and missing in the second.
        studio_.write("post.png", paint(120, 50, [](int x, int y) {
                          return (x % 60 >= 27 && x % 60 < 33) || (x >= 33 && x < 60 && y < 14)
                                     ? Rgba{255, 255, 255, 255}
                                     : Rgba();
                      }));
        const auto shadedBeside = [&](const QString& more) {
            const Image picture = studio_.drawOnFloor(
                R"({"type": "sprite", "sheet": "post", "position": [120, 70], "origin": [0.5, 1], "stands": true, "stand": {"shape": "thin"})" +
                    more + '}',
                {},
                sunAt(90, 45) +
                    R"(, "sheets": {"post": {"images": [{"file": "post.png"}], "tile_size": [60, 50], "columns": 2, "count": 2}})");
            return std::pair(levelAt(picture, 102, 111) < 0.7, levelAt(picture, 138, 111) < 0.7);
        };
        QCOMPARE(shadedBeside(R"(, "frame": 0)"), std::pair(false, true));
        QCOMPARE(shadedBeside(R"(, "frame": 0, "flip_x": true)"), std::pair(true, false));
        QCOMPARE(shadedBeside(R"(, "frame": 1)"), std::pair(false, false));
    }

    void aShadowSoftensAwayFromItsFoot() {
        const RayCaster world{{{{40, 80}, 20, 30, 60}}};
        const auto edgeWidthAt = [](const Image& picture, int x) {
            const double shade = levelAt(picture, x, 65);
            int width = 0;
            for (int y = 65; y < picture.height; ++y)
                width +=
                    std::abs(levelAt(picture, x, y) - (1 + shade) / 2) < 0.45 * (1 - shade) ? 1 : 0;
            return width;
        };
        const Image sun =
            studio_.drawOnFloor(world.sprites(studio_), {},
                                sunAt(0, 20).replace(R"("softness": 0)", R"("softness": 6)"));
        QCOMPARE_GT(edgeWidthAt(sun, 190), 1.5 * edgeWidthAt(sun, 56));
        const Image lamp = studio_.drawOnFloor(
            world.sprites(studio_) + ',' + lampAt({{0, 70}, 30}, 4), {}, threeQuarter);
        QCOMPARE_GT(edgeWidthAt(lamp, 140), 1.5 * edgeWidthAt(lamp, 56));
    }

    void brightnessTheProbeAndTheLightMapAgreeWithThePicture_data() { addTechniqueRows(); }
    void brightnessTheProbeAndTheLightMapAgreeWithThePicture() {
        QFETCH(Technique, technique);
        Shot shot;
        shot.options.technique = technique;
        std::vector<double> errors;
        for (unsigned seed = 0; seed < 4; ++seed) {
            const bool isDay = seed % 2 == 0;
            const Image picture = studio_.drawOnFloor(
                RayCaster::random(seed).sprites(studio_) +
                    (isDay
                         ? ""
                         : R"(, {"type": "light", "position": [100, 90], "height": 30, "fade": 170, "intensity": 0.8, "source_radius": 3})"),
                shot,
                isDay ? sunAt(-50, 30).replace(R"("softness": 0)", R"("softness": 4)")
                      : threeQuarter);
            const World world(studio_.path("scene.dusk"));
            const Scene scene = loadScene(studio_.path("scene.dusk")).scene;
            Assets assets;
            assets.loadFor(scene);
            Dice dice(seed);
            for (int i = 0; i < 200; ++i) {
                const auto x = int(dice.below(240));
                const auto y = int(dice.below(160));
                const Vec2 point{x + 0.5, y + 0.5};
                const double light = double(world.lightAt(point).r);
                errors.push_back(std::abs(light - levelAt(picture, x, y)));
                const Probe probe = probeAt(scene, assets, {{{}, 1, 240, 160}, 12, 0, {}},
                                            scene.layers.front(), point);
                VERIFY_NEAR(isDay                 ? double(probe.sky.r)
                            : probe.beams.empty() ? 0
                                                  : probe.beams.front().arriving(),
                            light, 0.01);
            }
            // The art is white, so the light is the picture.
            const LightMap map =
                studio_.renderer.lightMap(world, {{120, 80}}, 240, 160, shot.options);
            studio_.renderer.drawVortex({map.light}, {.angle = 0}, studio_.canvas.clear(240, 160));
            QCOMPARE_LE(worstDifference(studio_.canvas.read(), picture), 2);
        }
        // The rest lie on the edges of shadows and of things, where a texel spans both sides.
        std::ranges::sort(errors);
        QCOMPARE_LE(errors[errors.size() * 9 / 10], 0.03);
        QCOMPARE_LE(errors[errors.size() * 98 / 100], 0.25);
    }

    void topDownTakesNoNoticeOfStanding() {
        const QString objects =
            RayCaster::random(1).sprites(studio_) + ',' + lampAt({{100, 120}, 30});
        QCOMPARE(
            worstDifference(studio_.drawOnFloor(objects), filled(240, 160, {255, 255, 255, 255})),
            0);
    }
};

DUSKLINE_SUITE("depth", DepthTest, QCoreApplication)
#include "depth_test.moc"
