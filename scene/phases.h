#pragma once

#include "scene/property.h"

#include <unordered_map>

namespace duskline {

/// Names one of an object's rates.
struct RateId {
    static constexpr unsigned light = 0; ///< A flicker's, a pulse's or a strobe's.
    static constexpr unsigned motion =
        1; ///< An animation's, or a black hole's. The scene's is the wind.
    static constexpr unsigned ofEffect(std::size_t effect, std::size_t phase = 0) {
        return unsigned((effect + 1) << 8U | phase);
    }

    Id object = sceneId;
    unsigned slot = 0;
};

/// The part of a clock that integrates rates over the time of play.
///
/// A motion's phase is rate × time only while its rate holds: after an hour of play, the least
/// change would be multiplied by 3,600. So each rate that changes keeps the phase it has reached.
class Phases {
public:
    static constexpr Range unbounded{-1e300, 1e300};

    /// `rate` is its present value.
    [[nodiscard]] double phaseOf(RateId id, double rate, double time) const;

    /// Takes note of a rate of `speed` ÷ `per`. If it has changed, it goes on from its old phase.
    void follow(RateId id, const Animated<double>& speed, const Animated<double>& per, double hour,
                double time);
    /// Call before each step of play. The time up to now is counted at the rates of this hour.
    void settle(double hour, double time);
    /// Has a rate that is followed go on from a phase, and stop at either end of `bounds`.
    void resume(RateId id, double phase, Range bounds, double time);
    /// Calls visit(slot, phase, bounds) for each of an object's rates that is followed.
    template <class Visitor>
    void forEachOf(Id object, double hour, double time, Visitor visit) const {
        const auto found = objects_.find(object);
        for (Entry entry :
             found != objects_.end() ? std::span(found->second) : std::span<const Entry>()) {
            entry.settle(hour, time);
            visit(entry.slot, entry.phase, entry.bounds);
        }
    }
    /// For a jump in time: as if every rate had always been what it is.
    void restart();
    /// The wind goes on from where it is in another level.
    void takeSceneFrom(const Phases& other);
    void forget(Id object) { objects_.erase(object); }
    void forgetBelow(Id first) {
        std::erase_if(objects_, [&](const auto& object) { return object.first < first; });
    }
    /// The later effects move up.
    void forgetEffect(Id object, std::size_t effect);

    static double rateOf(double speed, double per) { return per != 0 ? speed / per : 0; }

private:
    struct Entry {
        unsigned slot = 0;
        Animated<double> speed;
        Animated<double> per;
        double phase = 0;
        double since = 0; ///< The time at which it had that phase.
        Range bounds = unbounded;

        void settle(double hour, double time);
    };

    std::unordered_map<Id, std::vector<Entry>> objects_;
};

} // namespace duskline
