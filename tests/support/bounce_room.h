#pragma once

#include "base/geometry.h"
#include "tests/support/studio.h"

namespace duskline::test {

/// A room in the day, with a lamp, a red wall on its left and a doorway on its right.
struct BounceRoom {
    static constexpr double reach = 128;
    static constexpr Rect inside{{100, 100}, {260, 220}};
    static constexpr Vec2 lamp{130, 130};
    static constexpr std::array<Rect, 5> walls{{{{84, 84}, {100, 236}},
                                                {{100, 84}, {276, 100}},
                                                {{100, 220}, {276, 236}},
                                                {{260, 100}, {276, 160}},
                                                {{260, 196}, {276, 220}}}};

    static Rgb albedoAt(Vec2 p) {
        return walls[0].contains(p) ? Rgb{1, 0.1, 0.1} : Rgb{0.8, 0.8, 0.8};
    }
    static double skyAt(Vec2 p) { return Rect{{84, 84}, {276, 236}}.contains(p) ? 0 : 1; }
    static double directAt(Vec2 p) {
        return inside.contains(p) ? std::clamp((70 - length(p - lamp)) / 40, 0.0, 1.0) : skyAt(p);
    }

    /// For "room.png".
    static Image art() {
        return paint(420, 320, [](int x, int y) {
            const Rgb albedo = albedoAt({x + 0.5, y + 0.5});
            return Rgba{int(albedo[0] * 255), int(albedo[1] * 255), int(albedo[2] * 255), 255};
        });
    }

    static QString objects() {
        QString all = R"({"type": "sprite", "image": "room.png", "origin": [0, 0]},
            {"type": "light", "position": [130, 130], "glare": 30, "fade": 40, "falloff": "linear"},
            {"type": "zone", "ambient": "#000000", "feather": 0, "points": [[84, 84], [276, 84], [276, 236], [84, 236]]})";
        for (const Rect& wall : walls)
            all +=
                QString(
                    R"(, {"type": "occluder", "shape": "box", "position": [%1, %2], "size": [%3, %4], "light_depth": 0})")
                    .arg(wall.centre().x)
                    .arg(wall.centre().y)
                    .arg(wall.size().x)
                    .arg(wall.size().y);
        return all;
    }

    /// One random path of docs/lighting.md's formula.
    static Rgb trace(Vec2 from, int bounces, Dice& dice) {
        if (bounces == 0 || skyAt(from) == 1)
            return {};
        const Vec2 way = direction(dice.between(0, 360));
        const double landing = reach * (1 - std::sqrt(dice.between(0, 1)));
        const auto isInWall = [](Vec2 p) {
            return std::ranges::any_of(walls, [&](const Rect& wall) { return wall.contains(p); });
        };
        double gone = 0;
        while (gone < landing && !isInWall(from + way * (gone + 0.5)))
            gone += 0.5;
        const Vec2 place = from + way * gone;
        const Rgb albedo = albedoAt(gone < landing ? place + way * 0.5 : place);
        Rgb light = trace(place, bounces - 1, dice);
        for (std::size_t c = 0; c < 3; ++c)
            light[c] = albedo[c] * std::lerp(directAt(place), 1.0, light[c]);
        return light;
    }
};

} // namespace duskline::test
