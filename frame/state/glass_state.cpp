#include "frame/state/glass_state.h"

#include "frame/light_model.h"

namespace duskline {

void appendGlass(GlassState like, Rings& outline, std::vector<Rect>& scratch,
                 std::vector<GlassState>& glass) {
    if (like.isClosed)
        orient(outline, scratch);
    for (const Ring& ring : outline)
        forEachSide(ring, like.isClosed, [&](Vec2 from, Vec2 to) {
            like.from = from;
            like.to = to;
            glass.push_back(like);
        });
}

Color passingOfLamp(std::span<const GlassState> glass, const LightState& light, Vec2 point,
                    double height) {
    using namespace model;
    vec3 passing(1);
    for (const GlassState& pane : glass)
        if (pane.isInWayOf(light))
            passing *= glm::mix(vec3(1), toVec(pane.passes),
                                paneCover(toVec(pane.from - point), toVec(pane.to - point),
                                          toVec(light.position - point), float(light.sourceRadius),
                                          vec3(height, light.height, pane.height)));
    return toColor(passing);
}

Color passingOfSun(std::span<const GlassState> glass, const SunShadows& sun, Vec2 point) {
    model::vec3 passing(1);
    for (const GlassState& pane : glass) {
        const Affine patch{pane.from, pane.to - pane.from, sun.shadow * sun.heightOf(pane.height)};
        if (pane.faces(sun.shadow * -1) && patch.area() > 0 &&
            Rect{{}, {1, 1}}.contains(patch.unmap(point)))
            passing = glm::min(passing, model::toVec(pane.passes));
    }
    return model::toColor(passing);
}

} // namespace duskline
