#pragma once

#include "scene/property_types.h"

namespace duskline {

/// The hour of a world's day, and the moments that it passes.
class DayClock {
public:
    [[nodiscard]] double hour() const { return hour_; }
    void setHour(double hour) { hour_ = wrap(hour, hoursPerDay); }
    /// Gives the names, which point into `moments`. Going back passes none.
    std::span<const std::string_view> step(double hours, const Moments& moments);

private:
    double hour_ = 0;
    std::vector<std::pair<double, std::string_view>> day_;
    std::vector<std::string_view> passed_;
};

} // namespace duskline
