#include "effects/sky/zone_pass.h"

#include "frame/light_map_resolution.h"

#include <utility>

namespace duskline {

void ZonePass::draw(PassContext& context) {
    const Frame& frame = context.frame;
    if (frame.zones.empty())
        return;
    const auto isOpen = [](const ZoneState& zone) { return !zone.roofed && zone.daylight > 0; };
    const bool hasSun = context.resources.patches != nullptr ||
                        (frame.skyLight && std::ranges::any_of(frame.zones, isOpen));
    if (SceneTexture* ground = context.resources.zones) {
        painter_.tile(frame.zones, ground->view);
        ground->target.destination().bind(device_.gl);
        painter_.draw(context, ground->view, hasSun);
        return;
    }
    // Halved for the kink that a soft edge has in a concave corner.
    const double sharpest = std::ranges::min(frame.zones, {}, &ZoneState::feather).feather / 2;
    View map = lightMapViewFor(frame.paddedView, hasSun ? 0 : sharpest,
                               context.request.options.quality, frame.shading.pixelArt);
    if (map != frame.paddedView) // It is fixed to the scene, so most moves of the camera keep it.
        map = MapPlace::round(map, false).drawn;
    context.resources.zones = &map_;
    const ZonePainter::Tiling& tiling = painter_.tile(frame.zones, map);
    if (!std::exchange(holdsSun_, hasSun) && !hasSun && map == map_.view && tiling == drawn_)
        return;
    drawn_ = tiling;
    map_.begin(map);
    map_.target.clear();
    painter_.draw(context, map, hasSun);
}

} // namespace duskline
