#pragma once

#include "frame/probes/probe_grid.h"
#include "frame/side/terrain.h"

#include <memory>

namespace duskline {

/// How much of the sky's light each probe of an area gets, from 0 to 255.
struct SkyLightMap {
    ProbeGrid grid;
    std::vector<std::uint8_t> shares;
    std::size_t serial = 0; ///< Differs for each that a field works out.

    [[nodiscard]] float at(Vec2 point) const { return grid.sample(shares, point); }
};

/// The sky light of a side view. It hangs on the ground alone, and a game must be able to ask for
/// it with no GL, so it is worked out on the CPU, and kept.
class SkyLightField {
public:
    Terrain terrain;

    std::shared_ptr<const SkyLightMap> mapOf(const Rect& area, int lod);
    /// As Instant::undergroundAt. It is the same at any zoom.
    double undergroundAt(Vec2 point);

private:
    struct Entry {
        std::shared_ptr<SkyLightMap> map;
        std::size_t terrainVersion = 0;
        std::size_t lastUsed = 0;
    };

    Entry& spareEntry();
    void fill(SkyLightMap& map, const ProbeLattice& lattice);

    std::vector<Entry> entries_;
    std::size_t uses_ = 0;
    // Kept for their memory.
    std::vector<float> direct_;
    std::vector<float> light_;
    std::vector<float> scratch_;
};

} // namespace duskline
