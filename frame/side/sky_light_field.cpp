#include "frame/side/sky_light_field.h"

#include "frame/light_model.h"

namespace duskline {

std::shared_ptr<const SkyLightMap> SkyLightField::mapOf(const Rect& area, int lod) {
    constexpr int stepCells = 32;
    const auto known = std::ranges::find_if(entries_, [&](const Entry& entry) {
        const ProbeLattice& lattice = entry.map->grid.lattice();
        return entry.terrainVersion == terrain.version() && lattice.lod == lod &&
               lattice.serves(area);
    });
    const bool isKnown = known != entries_.end();
    Entry& entry = isKnown ? *known : spareEntry();
    entry.lastUsed = ++uses_;
    if (!isKnown) {
        entry.terrainVersion = 0;
        fill(*entry.map, ProbeLattice::around(area, terrain.reach(), lod, stepCells));
        entry.map->serial = uses_;
        entry.terrainVersion = terrain.version();
    }
    return entry.map;
}

SkyLightField::Entry& SkyLightField::spareEntry() {
    constexpr std::size_t mostProbes = 1'500'000;
    std::size_t probes = 0;
    Entry* oldest = nullptr;
    for (Entry& entry : entries_) {
        probes += entry.map->grid.size();
        if (entry.map.use_count() > 1)
            continue;
        if (entry.terrainVersion != terrain.version())
            return entry;
        oldest = oldest == nullptr || entry.lastUsed < oldest->lastUsed ? &entry : oldest;
    }
    return oldest != nullptr && probes > mostProbes
               ? *oldest
               : entries_.emplace_back(Entry{std::make_shared<SkyLightMap>()});
}

// docs/side-view.md has the formula.
void SkyLightField::fill(SkyLightMap& map, const ProbeLattice& lattice) {
    ProbeGrid& grid = map.grid;
    grid.build(lattice, std::array{&terrain.parts()[0].field, &terrain.parts()[1].field}, 0);

    // Each probe of a block of 2 by 2 looks in its own quarter of the directions.
    constexpr std::array<std::size_t, 4> turns{0, 2, 3, 1};
    direct_.clear();
    for (int y = 0; y < lattice.view.height; ++y)
        for (int x = 0; x < lattice.view.width; ++x)
            direct_.push_back(grid.isAir(direct_.size())
                                  ? terrain.skySeenFrom(lattice.view.toScene({x + 0.5, y + 0.5}),
                                                        turns[std::size_t(x % 2 + y % 2 * 2)], 4)
                                  : 0);
    grid.blur(0, direct_, scratch_);
    const int directLevel = lattice.lod == 0 ? 1 : 0;
    light_.assign(grid.size(), 0);
    for (int level = lattice.levels(); level-- > 0;) {
        const float weight = lattice.weightOf(level) + (level == directLevel ? 1.0F : 0.0F);
        for (std::size_t probe = 0; probe < grid.size(); ++probe)
            light_[probe] += direct_[probe] * weight;
        grid.blur(level, light_, scratch_);
    }

    // The eye adapts, so a little sky goes a long way.
    for (float& light : light_)
        light = std::clamp((std::sqrt(std::sqrt(light / 0.6F)) - 0.12F) / 0.88F, 0.0F, 1.0F);
    // A probe in rock takes the surface's light that is strongest by the time it gets there.
    std::vector<float>& left = scratch_;
    left.assign(grid.size(), 1);
    grid.sweepSolids([&](std::size_t probe, std::size_t way, float cells) {
        const std::size_t from = probe + std::size_t(grid.stepOf(way));
        const float share = left[from] - cells / grid.depthOf(probe);
        if (light_[from] * share > light_[probe] * left[probe]) {
            light_[probe] = light_[from];
            left[probe] = share;
        }
    });
    map.shares.resize(grid.size());
    for (std::size_t probe = 0; probe < grid.size(); ++probe)
        map.shares[probe] =
            std::uint8_t(255 * glm::smoothstep(0.0F, 1.0F, light_[probe] * left[probe]) + 0.499F);
}

double SkyLightField::undergroundAt(Vec2 point) {
    constexpr float plainlyOpen = 0.2F;
    constexpr int lod = 1;
    if (terrain.skySeenFrom(point, 0, 4) > plainlyOpen)
        return 0;
    return 1 - double(glm::smoothstep(0.45F, 0.6F, mapOf({point, point}, lod)->at(point)));
}

} // namespace duskline
