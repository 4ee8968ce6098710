#pragma once

#include "effects/night_light/light_job.h"

namespace duskline {

/// A flickering light's shadows stand still, so they are kept in one channel of a map. Lights that
/// do not meet share a channel.
class ShadowMask {
public:
    static constexpr std::size_t textureCount = 2;
    static constexpr int channelCount = 4 * textureCount;

    /// Gives a channel to each of the job's lights that gains by one, while there is room. The
    /// lists last until the next call.
    void assign(const LightJob& job);
    /// All of them, with their channels, if any has one.
    [[nodiscard]] std::span<const LightState> lights() const { return lights_; }
    /// Those that have one, at a strength that never changes.
    [[nodiscard]] std::span<const LightState> steadied() const { return steadied_; }

private:
    std::vector<LightState> lights_;
    std::vector<LightState> steadied_;
};

} // namespace duskline
