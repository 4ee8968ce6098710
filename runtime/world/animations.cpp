#include "runtime/world/world_state.h"

#include <duskline/error.h>

// Playing a sprite's animations from their start.
namespace duskline {

namespace {

/// The phases of a sprite's animation, from its first frame to just within its last.
Range onePlayOf(const Sprite& sprite, const Sheets& sheets, double hour) {
    const Sheet* sheet = findSheet(sheets, sprite.sheet);
    const std::optional<TileId> tile = sheet != nullptr ? sheet->find(sprite.frame) : std::nullopt;
    const double start = -sprite.frameStart.at(hour);
    return {start, start + (tile ? std::max(sheet->lengthOf(*tile) - 1e-6, 0.0) : 0)};
}

} // namespace

void World::State::loopAnimationAt(const Place& sprite) {
    const RateId rate{entityOf(registry.objectAt(sprite)).id, RateId::motion};
    std::erase(changes.playingOnce, registry.handleAt(sprite));
    std::optional<double> reached;
    phases.forEachOf(rate.object, clock.hour(), time, [&](unsigned slot, double phase, Range) {
        reached = slot == rate.slot ? phase : reached;
    });
    if (reached)
        phases.resume(rate, *reached, Phases::unbounded, time);
}

void World::State::findEndedAnimations() {
    endedAnimations.clear();
    std::erase_if(changes.playingOnce, [&](Handle handle) {
        if (!registry.has(handle))
            return true;
        const auto& sprite = std::get<Sprite>(registry.objectAt(registry.find(handle)));
        const double speed = sprite.frameSpeed.at(clock.hour());
        const double phase = phases.phaseOf({sprite.id, RateId::motion}, speed, time);
        bool hasEnded = false;
        phases.forEachOf(sprite.id, clock.hour(), time, [&](unsigned slot, double, Range bounds) {
            hasEnded |= slot == RateId::motion && phase == (speed < 0 ? bounds.min : bounds.max);
        });
        if (hasEnded)
            endedAnimations.push_back(handle);
        return hasEnded;
    });
}

void World::play(Handle sprite, std::string_view animation, Playing how) {
    State& state = *state_;
    const Place place = state.registry.findSprite(sprite);
    set(sprite, "frame", std::string(animation));
    const auto& held = std::get<Sprite>(state.registry.objectAt(place));
    const Range once = onePlayOf(held, state.registry.scene().sheets, hour());
    state.followRatesAt(place);
    state.phases.resume({held.id, RateId::motion},
                        held.frameSpeed.at(hour()) < 0 ? once.max : once.min,
                        how == Playing::Once ? once : Phases::unbounded, time());
    if (how == Playing::Once)
        state.changes.playingOnce.push_back(state.registry.handleAt(place));
}

std::span<const Handle> World::endedAnimations() const {
    return state_->endedAnimations;
}

} // namespace duskline
