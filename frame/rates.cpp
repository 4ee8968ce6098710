#include "frame/rates.h"

namespace duskline {

void followRates(Phases& phases, const Object& object, const Assets& assets, WhichRates which,
                 double hour, double time) {
    const auto follow = [&](unsigned slot, const Animated<double>& speed,
                            const Animated<double>& per = 1.0) {
        if (which == WhichRates::All || speed.isKeyed() || per.isKeyed())
            phases.follow({entityOf(object).id, slot}, speed, per, hour, time);
    };
    if (const auto* animating = partOf<Animating>(object))
        follow(RateId::light, animating->animationRate);
    if (const auto* hole = std::get_if<BlackHole>(&object))
        follow(RateId::motion, hole->speed);
    const auto* sprite = std::get_if<Sprite>(&object);
    if (sprite == nullptr)
        return;
    follow(RateId::motion, sprite->frameSpeed);
    for (std::size_t i = 0; i < sprite->effects.size(); ++i) {
        if (const auto* vortex = std::get_if<Vortex>(&sprite->effects[i]))
            follow(RateId::ofEffect(i), vortex->speed);
        const auto* custom = std::get_if<CustomEffect>(&sprite->effects[i]);
        const EffectDefinition* definition = custom ? assets.effect(custom->source) : nullptr;
        for (std::size_t p = 0; definition != nullptr && p < definition->phases.size(); ++p) {
            const auto [speed, per] = definition->rateOf(p, *custom);
            follow(RateId::ofEffect(i, p), speed, per);
        }
    }
}

void followWind(Phases& phases, const Scene& scene, double hour, double time) {
    phases.follow({sceneId, RateId::motion}, scene.environment.weather.wind, 1.0, hour, time);
}

} // namespace duskline
