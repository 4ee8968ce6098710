#include "runtime/rehearsal.h"

#include "runtime/world/built_in_lights.h"
#include "scene/states/state_overlay.h"

namespace duskline {

namespace {

struct RehearsedFrame {
    Vec2 origin;
    double hour = 0;
};

/// Those of one place follow each other, so that its tiles are painted once.
std::vector<RehearsedFrame> rehearsalOf(const Scene& scene, const View& view, int frameCount) {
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
    for (const double hour : {0.0, 12.0}) // A camera may also look past the level's edge.
        frames.push_back({level.min - size / 2, hour});
    return frames;
}

} // namespace

void rehearse(const Scene& scene, FrameRequest request,
              const std::function<void(const Scene&, const FrameRequest&, bool isUsual)>& draw) {
    Inspection carried;
    Light& torch = carried.lantern.emplace(builtInLights().at("Torch"));
    const View home = request.view;
    const auto run = [&](const Scene& shown, int frameCount, bool isUsual) {
        for (const auto& [origin, hour] : rehearsalOf(shown, home, frameCount)) {
            if (request.turn)
                request.turn->origin = request.turn->origin + origin - request.view.origin;
            request.view.origin = origin;
            request.hour = hour;
            request.time += 0.37;
            torch.position = request.view.bounds().centre();
            // One that flickers in its place is drawn in another way.
            torch.animation = torch.animation == LightAnimation::None ? LightAnimation::Flicker
                                                                      : LightAnimation::None;
            draw(shown, request, isUsual);
        }
    };
    request.phases = nullptr;
    run(scene, 432, true);
    request.inspection = &carried;
    run(scene, 72, false);
    request.inspection = nullptr;
    request.index = nullptr; // A state may move what it changes.
    Scene changed = scene;
    StateOverlay overlay;
    for (const std::string& name : stateNamesOf(scene)) {
        overlay.lay(changed, std::array{StateLevel{name, 1, 0.1}});
        run(changed, 48, false);
    }
}

} // namespace duskline
