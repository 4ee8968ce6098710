#include "frame/color_grading.h"

#include "frame/light_model.h"
#include "image/color_table.h"

namespace duskline {

void findGradeSteps(const NearbyObjects& nearby, const Instant& now, Vec2 eye,
                    std::vector<GradeStep>& steps) {
    const auto add = [&](const std::string& file, double strength) {
        // In steps, so that a slow fade does not compose a table in every frame.
        strength = std::round(255 * strength) / 255;
        if (const Picture* table = nearby.sceneView.assets.picture(file); table && strength > 0)
            steps.push_back({table, strength});
    };
    nearby.forEach<Lut>(Role::Look, {}, [&](const Lut& lut, Vec2 /*shift*/) {
        add(lut.file, lut.strength.at(now.hour) * now.levelOf(lut, lut.id, eye));
    });
    const LocalTime* local = now.zones.data();
    nearby.forEach<Zone>(Role::Zone, {}, [&](const Zone& zone, Vec2 /*shift*/) {
        const Rings& area = (local++)->area;
        constexpr double leastBlend = 48; // A hard edge must not make the whole picture jump.
        if (!zone.lut.empty() && pointCount(area) >= 3)
            add(zone.lut, double(model::zoneShare(
                              contains(area, eye) ? 0 : float(distanceToOutline(area, true, eye)),
                              float(std::max(zone.feather.at(now.hour), leastBlend)))));
    });
}

Image composedTable(std::span<const GradeStep> steps) {
    constexpr int side = ColorTable::stampedSide;
    std::vector<std::pair<ColorTable, float>> tables;
    for (const GradeStep& step : steps)
        if (const std::optional<ColorTable> table = ColorTable::in(step.table->pixels))
            tables.emplace_back(*table, step.strength);
    Image strip(side * side, side);
    for (int y = 0; y < strip.height; ++y) {
        for (int x = 0; x < strip.width; ++x) {
            const auto [blue, red] = std::pair(x / side, x % side);
            ColorTable::Rgb color{float(red) / (side - 1), float(y) / (side - 1),
                                  float(blue) / (side - 1)};
            for (const auto& [table, strength] : tables)
                std::ranges::transform(color, table.at(color), color.begin(),
                                       [share = strength](float from, float to) {
                                           return from + (to - from) * share;
                                       });
            std::uint8_t* texel = strip.pixel(x, y);
            std::ranges::transform(
                color, texel, [](float value) { return std::uint8_t(std::lround(255 * value)); });
            texel[3] = 255;
        }
    }
    return strip;
}

} // namespace duskline
