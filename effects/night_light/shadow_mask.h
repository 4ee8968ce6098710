#pragma once

#include "effects/night_light/light_job.h"

namespace duskline {

/// A flickering light's falloff and shadows stand still, so their product is kept in one channel of
/// a map. Lights that do not meet share a channel.
class ShadowMask {
public:
    static constexpr int channelsPerTexture = 3; ///< Of 10 bits: with 8, strong lights would band.
    static constexpr int channelCount = 4 * channelsPerTexture;

    /// Gives a channel to each of the job's lights that gains by one, while there is room: the one
    /// that it had before, if it can. The lists last until the next call.
    void assign(const LightJob& job);
    /// All of them, with their channels, if any has one.
    [[nodiscard]] std::span<const LightState> lights() const { return lights_; }
    /// Those that have one, at a strength that never changes.
    [[nodiscard]] std::span<const LightState> steadied() const { return steadied_; }
    /// Enough for every channel that has been given so far.
    [[nodiscard]] std::size_t textureCount() const { return textureCount_; }

private:
    std::vector<LightState> lights_;
    std::vector<LightState> steadied_;
    std::vector<LightState> before_;
    std::vector<std::size_t> gaining_;
    std::size_t textureCount_ = 0;
};

} // namespace duskline
