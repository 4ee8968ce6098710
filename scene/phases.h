#pragma once

#include "scene/property_types.h"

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
    /// `rate` is its present value.
    [[nodiscard]] double phaseOf(RateId id, double rate, double time) const;

    /// Takes note of a rate of `speed` ÷ `per`. If it has changed, it goes on from its old phase.
    void follow(RateId id, const Animated<double>& speed, const Animated<double>& per, double hour,
                double time);
    /// Call before each step of play. The time up to now is counted at the rates of this hour.
    void settle(double hour, double time);
    /// For a jump in time: as if every rate had always been what it is.
    void restart();
    /// The wind goes on from where it is in another level.
    void takeSceneFrom(const Phases& other);
    void forget(Id object) { objects_.erase(object); }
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

        void settle(double hour, double time);
    };

    std::unordered_map<Id, std::vector<Entry>> objects_;
};

} // namespace duskline
