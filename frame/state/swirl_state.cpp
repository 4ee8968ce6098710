#include "frame/state/swirl_state.h"

#include "scene/placement.h"

namespace duskline {

namespace {

std::optional<SwirlState> armsOn(const Affine& disc, const Swirl& swirl, RateId rate,
                                 const Instant& now, double level) {
    Color color = swirl.glow.at(now.hour);
    color.a *= float(level);
    if (color.a <= 0 || disc.area() <= 0)
        return std::nullopt;
    const double angle = swirl.angle.at(now.hour);
    return SwirlState{disc,
                      0,
                      std::copysign(std::clamp(std::abs(angle) / 720, 0.5, 1.2), angle),
                      wrap(now.phaseOf(rate, swirl.speed.at(now.hour)) / 720, 1),
                      color,
                      swirl.light.at(now.hour),
                      swirl.sparks.at(now.hour)};
}

} // namespace

std::optional<SwirlState> armsOf(const BlackHole& hole, const Instant& now, Vec2 shift) {
    const Vec2 centre = hole.position.at(now.hour) + shift;
    const double radius = hole.radius.at(now.hour);
    const double level = now.levelOf(hole, hole.id, centre);
    auto arms = armsOn(Affine::scaling({radius, radius}, centre), hole, {hole.id, RateId::motion},
                       now, level);
    if (arms)
        arms->core = hole.core.at(now.hour) * level / radius;
    return arms;
}

std::optional<SwirlState> armsOf(const Sprite& sprite, std::size_t effect, const Affine& placed,
                                 const Instant& now) {
    const auto* vortex = std::get_if<Vortex>(&sprite.effects[effect]);
    if (vortex == nullptr || !vortex->enabled || !hasArms(*vortex))
        return std::nullopt;
    const double radius = vortex->radius.at(now.hour);
    return armsOn(placed.after(Affine::scaling(Vec2{radius, radius} / vortexAspect(*vortex, placed),
                                               vortex->centre.at(now.hour))),
                  *vortex, {sprite.id, RateId::ofEffect(effect)}, now,
                  now.levelOf(*vortex, sprite.id, placed.map({0.5, 0.5})) *
                      sprite.opacity.at(now.hour));
}

bool hasArms(const Sprite& sprite) {
    return std::ranges::any_of(sprite.effects, [](const Effect& effect) {
        const auto* vortex = std::get_if<Vortex>(&effect);
        return vortex != nullptr && hasArms(*vortex);
    });
}

} // namespace duskline
