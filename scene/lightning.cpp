#include "scene/lightning.h"

#include "scene/timing.h"

namespace duskline {

std::optional<Strike> strikeBefore(double time, double frequency) {
    constexpr double slotSeconds = 4;
    const auto present = std::int64_t(std::floor(std::clamp(time, -1e15, 1e15) / slotSeconds));
    for (const std::int64_t slot : {present, present - 1}) {
        // None at the start of a slot, so that a still at time 0 shows no flash.
        const double at = double(slot) * slotSeconds + 0.6 + 2.4 * noiseAt(71, slot);
        if (at <= time && noiseAt(72, slot) < frequency)
            return Strike{at, noiseAt(73, slot)};
    }
    return std::nullopt;
}

double flashAfter(double seconds) {
    const auto pulse = [&](double start, double length) {
        const double left = seconds < start ? 0 : std::max(1 - (seconds - start) / length, 0.0);
        return left * left;
    };
    return std::max(pulse(0, 0.34), 0.7 * pulse(0.36, 0.6));
}

} // namespace duskline
