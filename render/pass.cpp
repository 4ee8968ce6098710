#include "render/pass.h"

#include <cassert>

namespace duskline {

void FrameResources::Relief::update(ScrollingMap& drawnFromIt,
                                    std::optional<std::size_t> itsVersion) const {
    const bool isOneBehind = itsVersion && *itsVersion + 1 == version;
    drawnFromIt.moveTo(place, isOneBehind || itsVersion == version);
    for (const Rect& change : isOneBehind ? changes : std::span<const Rect>())
        drawnFromIt.soil({place.drawn.toPixels(change.min), place.drawn.toPixels(change.max)});
}

Lighting PassContext::lightingOf(std::size_t group) const {
    assert(group < resources.lightMaps.size());
    const LightingGroup& layers = frame.groups[group];
    const SceneTexture* zones = layers.isBackdrop ? nullptr : resources.zones;
    return {frame.shadingOf(layers),
            resources.lightMaps[group].lights,
            resources.lightMaps[group].darks,
            layers.lit ? zones : nullptr,
            layers.shadowed && layers.takesSunShadows ? resources.sunShadows : nullptr,
            layers.graded ? zones : nullptr,
            resources.lightMaps[group].dye,
            resources.hasSunColors,
            layers.lit && !layers.isBackdrop ? resources.bounce : nullptr,
            &frame.skybox,
            frame.skybox.haze * layers.distance,
            frame.skybox.isDrawn && layers.distance >= 1};
}

Affine PassContext::targetToView() const {
    const Affine topFirst =
        Affine::scaling({1, -1}, {double(-target.x), double(target.y + target.height)});
    if (!request.turn)
        return topFirst;
    const View& view = request.view;
    const Affine& turn = *request.turn;
    return Affine{view.toPixels(turn.origin), turn.xAxis * view.zoom, turn.yAxis * view.zoom}.after(
        topFirst);
}

bool PassContext::needsSunShadows() const {
    const auto showsShadows = [](const LightingGroup& group) {
        return group.shadowed && group.inView;
    };
    const auto letsSunIn = [](const ZoneState& zone) { return zone.daylight > 0; };
    return frame.skyLight && std::ranges::any_of(frame.groups, showsShadows) &&
           (frame.shading.shade != frame.shading.ambient ||
            std::ranges::any_of(frame.zones, letsSunIn));
}

} // namespace duskline
