#include "runtime/rehearsal.h"

namespace duskline {

std::vector<RehearsedFrame> rehearsalOf(const Scene& scene, const View& view) {
    constexpr int frameCount = 720;
    constexpr double mostPlacesEachWay = 6;
    const Rect level = scene.bounds();
    const Vec2 size = view.bounds().size();
    const Vec2 room{std::max(level.size().x - size.x, 0.0), std::max(level.size().y - size.y, 0.0)};
    const auto placesAlong = [&](double travel, double side) {
        return int(std::min(1 + std::ceil(2 * travel / side), mostPlacesEachWay));
    };
    const int columns = placesAlong(room.x, size.x);
    const int rows = placesAlong(room.y, size.y);
    const int places = columns * rows;

    std::vector<RehearsedFrame> frames;
    for (int place = 0; place < places; ++place) {
        const int row = place / columns;
        const Vec2 share{double(place % columns) / std::max(columns - 1, 1),
                         double(row) / std::max(rows - 1, 1)};
        const Vec2 origin = room == Vec2() ? view.origin : level.min + room * share;
        for (int frame = place; frame < frameCount; frame += places) {
            // Art that lies on whole pixels is read in another way, and a map that scrolls is
            // drawn in another.
            const double between = frame / places % 2 == 0 ? 0 : 16.3;
            const Vec2 pixels = origin * view.zoom;
            frames.push_back(
                {Vec2{std::round(pixels.x) + between, std::round(pixels.y)} / view.zoom,
                 hoursPerDay * frame / frameCount});
        }
    }
    return frames;
}

} // namespace duskline
