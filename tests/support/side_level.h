#pragma once

#include "base/polygon.h"
#include "tests/support/studio.h"

namespace duskline::test {

/// A side view whose art is white, and whose ground is boxes.
struct SideLevel {
    static constexpr Vec2 size{480, 320};
    std::vector<Rect> solids;

    /// Ground from y = 80 down, with a shaft from x = 200 to 248 into a cave.
    static SideLevel caveWithAShaft() {
        return {{{{0, 80}, {200, 150}},
                 {{248, 80}, {480, 150}},
                 {{0, 150}, {20, 290}},
                 {{460, 150}, {480, 290}},
                 {{0, 290}, {480, 320}}}};
    }
    /// A hut on the ground, with a door in its left wall.
    static SideLevel roomWithADoor() {
        return {{{{0, 260}, {480, 320}},
                 {{120, 130}, {440, 146}},
                 {{120, 146}, {136, 196}},
                 {{424, 146}, {440, 260}}}};
    }

    static QString boxOf(const Rect& box, const QString& more = {}) {
        return QString(
                   R"({"type": "occluder", "shape": "box", "position": [%1, %2], "size": [%3, %4]%5})")
            .arg(box.centre().x)
            .arg(box.centre().y)
            .arg(box.size().x)
            .arg(box.size().y)
            .arg(more);
    }

    [[nodiscard]] std::string scene(Scratch& folder, const QString& settings = {},
                                    const QString& objects = {}) const {
        folder.write("white.png", filled(4, 4, {255, 255, 255, 255}));
        QStringList all{R"({"type": "sprite", "image": "white.png", "scale": [1000, 1000]})",
                        objects};
        for (const Rect& solid : solids)
            all << boxOf(solid);
        all.removeAll({});
        return sceneText(R"("size": [480, 320], "perspective": "side")" +
                             (settings.isEmpty() ? "" : ", " + settings),
                         all.join(','));
    }

    /// How far a ray runs before it meets the ground, which goes on past the level's sides.
    [[nodiscard]] double freeRun(Vec2 from, Vec2 way) const {
        double nearest = 1e9;
        for (Rect box : solids) {
            box.min.x = box.min.x <= 0 ? -1e6 : box.min.x;
            box.max.x = box.max.x >= size.x ? 1e6 : box.max.x;
            const Vec2 a = (box.min - from) / way;
            const Vec2 b = (box.max - from) / way;
            const double in = std::max(std::min(a.x, b.x), std::min(a.y, b.y));
            const double out = std::min(std::max(a.x, b.x), std::max(a.y, b.y));
            nearest = in <= out && out > 0 ? std::min(nearest, std::max(in, 0.0)) : nearest;
        }
        return nearest;
    }
    [[nodiscard]] bool seesSky(Vec2 from, Vec2 way) const { return freeRun(from, way) > 1e8; }
    [[nodiscard]] bool isSolid(Vec2 point) const {
        return std::ranges::any_of(solids, [&](const Rect& box) { return box.contains(point); });
    }
};

} // namespace duskline::test
