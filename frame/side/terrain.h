#pragma once

#include "frame/instancing/map_walls.h"
#include "frame/nearby_objects.h"
#include "frame/side/horizon_map.h"
#include "frame/side/level_edges.h"
#include "frame/state/glass_state.h"

namespace duskline {

/// All the solid ground of a side view. Whether a place sees the sky may hang on any part of it.
class Terrain {
public:
    struct Part {
        OccluderField field;
        std::vector<Id> owners; ///< Of the field's instances.
        std::vector<GlassState> glass;
        HorizonMap horizon;
        std::optional<std::size_t> drawnVersion; ///< Of the field, in that map.
    };

    void update(const NearbyObjects& nearby);

    /// What tiles give, which is large and seldom changes, and then all else.
    [[nodiscard]] const std::array<Part, 2>& parts() const { return parts_; }
    /// Goes up whenever a solid, or the reach, changes.
    [[nodiscard]] std::size_t version() const { return version_; }
    [[nodiscard]] double reach() const { return reach_; }
    /// The share of every `stride`th direction, from `first` on, in which a point sees the sky.
    [[nodiscard]] float skySeenFrom(Vec2 point, std::size_t first, std::size_t stride) const;

private:
    /// An occluder on one layer of tiles.
    struct TileSource {
        MapWalls::TileKey tiles;
        Id owner = 0;
        double lightDepth = 0;
        Color passes;

        bool operator==(const TileSource&) const = default;
    };

    using Solids = Reused<OccluderInstance>;

    bool haveTilesChanged(const NearbyObjects& nearby);
    void gather(const NearbyObjects& nearby, MapWalls::Carriers carriers, Solids& solids,
                Part& part);
    void findTileSources(const NearbyObjects& nearby);
    void gatherLevel(const NearbyObjects& nearby, MapWalls::Carriers carriers, Solids& solids,
                     Part& part);
    /// Adds the ground and the walls outside the level to a part's own, and gives it all to the
    /// part.
    void finish(Solids& solids, bool hasWalls, Part& part);

    std::array<Part, 2> parts_;
    std::vector<TileSource> tileSources_;
    Rect tileBounds_;
    Rect level_; ///< Where its edges are taken to be.
    OpenEdges open_;
    std::vector<Room> rooms_; ///< The level and its neighbours, if it has any.
    double reach_ = 0;
    std::size_t version_ = 0;
    MapWalls walls_;
    // Kept for their memory.
    std::vector<TileSource> sources_;
    std::vector<Room> earlierRooms_;
    std::vector<OuterWall> outerWalls_;
    Solids tiled_;
    Solids loose_;
    std::vector<std::pair<double, double>> lids_;
    Rings outline_;
    std::vector<Rect> ringBounds_;
};

} // namespace duskline
