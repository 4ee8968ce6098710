#pragma once

#include "effects/night_light/light_job.h"
#include "render/scrolling_map.h"

namespace duskline {

/// The lights that a map was last drawn with, and so where it must be drawn again.
class LightHistory {
public:
    /// Whether the job has the same lights and occluders as the last.
    [[nodiscard]] bool matches(const LightJob& job) const;

    /// Takes the job as drawn, and soils the map round each light that is new, gone or changed, or
    /// whose shadows are. A light shows up to `margin` texels past its bounds.
    void update(const LightJob& job, double margin, ScrollingMap& map);

private:
    struct Entry {
        LightState light;
        std::size_t place = 0; ///< In its job.
        // Hashes of what has a say in its shadows.
        std::size_t casters = 0;
        std::size_t occluders = 0;
    };

    std::vector<Entry> drawn_; ///< By position.
    std::vector<Entry> next_;
    std::optional<std::size_t> fieldVersion_;
};

} // namespace duskline
