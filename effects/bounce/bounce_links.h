#pragma once

#include "frame/probes/probe_grid.h"

namespace duskline {

/// All that the shaders of bounced light need of the walls, as shaders/bounce_probe.glsl reads it.
class BounceLinks {
public:
    using Texel = std::array<std::uint32_t, 4>;

    /// How many cells of floor a wall beside a probe counts for, at a level of the filter. A wall
    /// fills as much of the view from afar as from near by.
    static float wallWeightOf(int level) { return 0.7F * float(1 << level); }

    std::span<const Texel> pack(const ProbeGrid& grid);

private:
    /// For a probe in a solid.
    struct NearestAir {
        float cells = 0;
        std::array<int, 2> step{};
    };

    std::vector<Texel> texels_;
    // Kept for their memory.
    std::vector<float> weights_;
    std::vector<float> scratch_;
    std::vector<NearestAir> nearest_;
};

} // namespace duskline
