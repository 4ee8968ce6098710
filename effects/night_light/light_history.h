#pragma once

#include "effects/night_light/light_job.h"
#include "render/pass.h"

namespace duskline {

/// The lights that a map was last drawn with, and so where it must be drawn again.
class LightHistory {
public:
    /// Whether the job has the same lights, and the same in their way, as the last.
    [[nodiscard]] bool matches(const LightJob& job, const FrameResources::Relief& relief) const;

    /// Takes the job as drawn, moves the map to it, and gives the rectangles that are dirty: round
    /// each light that is new, gone or changed, or whose shadows are. Unless it `keeps` the rest,
    /// that is all. A light shows up to `margin` texels past its bounds.
    std::span<const Rect> update(const LightJob& job, const FrameResources::Relief& relief,
                                 bool keeps, double margin, ScrollingMap& map);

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
    /// Positions and places, which are quicker to sort than entries.
    std::vector<std::pair<std::pair<double, double>, std::size_t>> order_;
    std::optional<std::size_t> fieldVersion_;
    std::size_t reliefVersion_ = 0;
};

} // namespace duskline
