#pragma once

#include "frame/probes/probe_grid.h"

namespace duskline {

/// All that the shaders of bounced light need of the walls, as shaders/bounce_probe.glsl reads it.
class BounceLinks {
public:
    using Texel = std::array<std::uint32_t, 4>;

    std::span<const Texel> pack(const ProbeGrid& grid);

private:
    /// For a probe in a solid.
    struct NearestAir {
        float cells = 0;
        std::array<int, 2> step{};
    };

    std::vector<Texel> texels_;
    std::vector<NearestAir> nearest_; ///< Kept for its memory.
};

} // namespace duskline
