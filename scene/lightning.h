#pragma once

#include <optional>

// When lightning strikes. It is the same in every run, so a game can be told of each strike.
namespace duskline {

struct Strike {
    double time = 0;
    double bearing = 0; ///< From 0 to 1.
};

/// The last one up to `time`, unless that is seconds ago. `frequency` is the weather's lightning.
std::optional<Strike> strikeBefore(double time, double frequency);
/// From 0 to 1. A strike flashes twice, and the next is over a second away.
double flashAfter(double seconds);

} // namespace duskline
