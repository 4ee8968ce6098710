#pragma once

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

namespace duskline {

/// Joins the items of one column after another into strips whose values run in straight lines, by
/// the swinging door algorithm.
template <std::size_t count>
class StripFitter {
public:
    using Values = std::array<double, count>;
    struct Strip {
        double from = 0;
        double to = 0;
        Values first{};
        Values last{};
    };

    /// Columns are `step` wide.
    StripFitter(double step, double tolerance) : step_(step), tolerance_(tolerance) {}

    /// `at` is the column's near edge, and never falls.
    void add(double at, const Values& values) {
        std::erase_if(open_, [&](const Open& strip) {
            const bool hasEnded = strip.latestAt < at - 1.5 * step_;
            if (hasEnded)
                close(strip);
            return hasEnded;
        });
        for (Open& strip : open_)
            if (strip.latestAt < at && extend(strip, at, values))
                return;
        Open& strip = open_.emplace_back(Open{at, at, values, values});
        strip.leastSlope.fill(-1e9);
        strip.mostSlope.fill(1e9);
    }

    std::vector<Strip> finish() {
        for (const Open& strip : open_)
            close(strip);
        open_.clear();
        return std::move(done_);
    }

private:
    struct Open {
        double firstAt = 0;
        double latestAt = 0;
        Values first{};
        Values latest{};
        Values leastSlope{};
        Values mostSlope{};
    };

    bool extend(Open& strip, double at, const Values& values) const {
        constexpr double steepest = 4; // More is a step, and must stay one.
        Open longer = strip;
        const double run = at - strip.firstAt;
        for (std::size_t i = 0; i < count; ++i) {
            const double rise = values[i] - strip.first[i];
            longer.leastSlope[i] = std::max(strip.leastSlope[i], (rise - tolerance_) / run);
            longer.mostSlope[i] = std::min(strip.mostSlope[i], (rise + tolerance_) / run);
            if (longer.leastSlope[i] > longer.mostSlope[i] ||
                std::abs(values[i] - strip.latest[i]) > steepest * step_)
                return false;
        }
        longer.latestAt = at;
        longer.latest = values;
        strip = longer;
        return true;
    }

    void close(const Open& strip) {
        Strip& made = done_.emplace_back(Strip{strip.firstAt, strip.latestAt + step_});
        const double run = strip.latestAt - strip.firstAt;
        for (std::size_t i = 0; i < count; ++i) {
            const double slope = run > 0 ? std::clamp((strip.latest[i] - strip.first[i]) / run,
                                                      strip.leastSlope[i], strip.mostSlope[i])
                                         : 0;
            made.first[i] = strip.first[i] - slope * step_ / 2;
            made.last[i] = strip.first[i] + slope * (run + step_ / 2);
        }
    }

    double step_;
    double tolerance_;
    std::vector<Open> open_;
    std::vector<Strip> done_;
};

} // namespace duskline
