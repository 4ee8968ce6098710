#include "runtime/world/day_clock.h"

#include <duskline/error.h>

namespace duskline {

std::span<const std::string_view> DayClock::step(double hours, const Moments& moments) {
    constexpr int mostDays = 10'000;
    if (!(std::abs(hours) <= mostDays * hoursPerDay))
        throw BadArgument("one step of the clock can pass at most " + std::to_string(mostDays) +
                          " days");
    day_.clear();
    for (const auto& [name, hour] : moments)
        day_.emplace_back(wrap(hour, hoursPerDay), name);
    std::sort(day_.begin(), day_.end());

    // Judged by the hour that is kept, so that no rounding tells of a moment twice, or never.
    const double start = hour_;
    setHour(start + hours);
    const auto midnights = int(std::lround((start + hours - hour_) / hoursPerDay));
    passed_.clear();
    passed_.reserve(day_.size());
    for (int day = 0; day <= midnights; ++day)
        for (const auto& [hour, name] : day_)
            if ((day > 0 || hour > start) && (day < midnights || hour <= hour_))
                passed_.push_back(name);
    return passed_;
}

} // namespace duskline
