#pragma once

#include "scene/model.h"
#include "scene/phases.h"

#include <functional>
#include <optional>
#include <unordered_set>

// How strongly something shines at a moment: its schedule and its light animation.
namespace duskline {

/// From 0 up to 1, the same on every platform.
double noiseAt(std::uint64_t seed, std::int64_t step);
double smoothNoise(std::uint64_t seed, double at);

/// Nothing for an unset time, or for a name that is not among the moments.
std::optional<double> hourOf(const DayTime& time, const Moments& moments);

/// When a schedule starts to come on and to go off, stagger included.
struct Switching {
    double on = 0;
    double off = 0;
};

/// Nothing if it is always on, as it also is when it names a moment that the scene lacks.
std::optional<Switching> switchingOf(const Schedule& schedule, Id owner, const Moments& moments,
                                     double hour);

/// What time a zone makes it seem, over an area of the scene.
struct LocalTime {
    Rings area;
    Rect bounds;
    ZoneTime time = ZoneTime::Clock; ///< Never ByAmbient.
    /// Whether it also keeps off what is for the other time. Only the designer's own choice does.
    bool keepsOthersOff = false;

    /// Becomes that of a zone which parallax has shifted.
    void follow(const Zone& zone, Vec2 shift, double hour);
};

/// A moment of a scene's day.
struct Instant {
    double hour = 0;
    double time = 0;
    const Moments* moments = nullptr;
    std::span<const LocalTime> zones{}; ///< Back to front.
    const Phases* phases = nullptr;
    const std::unordered_set<Id>* steady = nullptr; ///< Their strobes and pulses are at full.
    /// In a side view: from 0 where the sky lights a place, to 1 where it is always night.
    std::function<double(Vec2)> undergroundAt{};
    double flashing = 1; ///< How much of a strobe or of lightning shows.
    bool isIndoors = false;

    /// How far a rate, which now has this value, has carried its motion.
    [[nodiscard]] double phaseOf(RateId id, double rate) const {
        return phases != nullptr ? phases->phaseOf(id, rate, time) : rate * time;
    }
    /// How far a sprite's animation has run, in its own seconds.
    [[nodiscard]] double playedBy(const Sprite& sprite) const {
        return phaseOf({sprite.id, RateId::motion}, sprite.frameSpeed.at(hour)) +
               sprite.frameStart.at(hour);
    }
    /// What a zone or a cave holds a schedule at, whatever the hour. Nothing where it goes by the
    /// clock.
    [[nodiscard]] std::optional<double> levelHeldAt(const Schedule& schedule, Vec2 place) const;

    /// From 0 for off to 1 for on, for something that stands at `place`.
    [[nodiscard]] double levelOf(const Schedule& schedule, Id owner, Vec2 place) const;
    /// The same with its light animation, for a light or a sprite's glow.
    template <class Shining>
    [[nodiscard]] double gainOf(const Shining& shining, Id owner, Vec2 place) const {
        return levelOf(shining, owner, place) *
               animationGainOf(shining, shining, shining.id, owner);
    }

private:
    [[nodiscard]] const LocalTime* zoneAt(Vec2 place) const;
    /// How far a cave keeps a schedule on. A zone has the last word.
    [[nodiscard]] double caveLevelAt(const Schedule& schedule, Vec2 place) const;
    [[nodiscard]] double animationGainOf(const Animating& animating, const Schedule& seeded,
                                         Id object, Id owner) const;
};

} // namespace duskline
