#pragma once

#include "base/box_tree.h"
#include "frame/instancing/instance_anchors.h"

#include <list>

namespace duskline {

/// The outlines of occluders that are repeated on a map. Those on tiles are merged a region at a
/// time, as each comes near, and kept.
class MapWalls {
public:
    /// Is given an outline in the scene, which lasts for that call, and whether it is closed. It
    /// returns whether to go on.
    using Visitor = std::function<bool(const Rings& outline, bool closed)>;

    enum class Carriers { All, Tiles, Objects };
    /// Stays the same for as long as an occluder's outlines on one layer of tiles do.
    struct TileKey {
        std::size_t serial = 0;
        Affine frame;

        bool operator==(const TileKey&) const = default;
    };

    /// Forgets the occluders that have not been asked for lately.
    void beginFrame();
    /// Visits at least those that touch `area`.
    void forEachOutline(const SceneView& sceneView, const Occluder& occluder, const Rect& area,
                        const Visitor& visit, Carriers carriers = Carriers::All);
    /// For a scene with no depth.
    void forEachTileKey(const SceneView& sceneView, const Occluder& occluder,
                        const std::function<void(const TileKey&)>& visit);

private:
    /// Each closed ring stands by itself, so two that overlap make no hole.
    struct Shapes {
        Rings solids;
        Rings walls;
    };
    struct Region {
        Rect anchors; ///< Of its tiles.
        std::vector<Rings> islands{};
        Rings walls{};
        std::size_t points = 0;
        std::size_t lastUsed = 0; ///< 0 while it is not merged.
    };
    struct Merged {
        Shared<TileGrid> grid;
        Sheets sheets;
        Selector selector;
        OccluderShape shape = OccluderShape::Whole;
        Rings ownOutline;
        std::weak_ptr<const MapThings> things; ///< Where one stands, it casts the shadow.
        Affine frame;                          ///< Of the tiles, if there are things.
        Shared<SheetArts> arts;                ///< If the shapes are traced from them.
        std::size_t serial = 0;

        std::vector<Shapes> stamps{};
        std::vector<Region> regions{};
        BoxTree tree{};
        std::size_t lastUsed = 0;
    };

    Merged& mergedFor(const Tiles& tiles, const Occluder& occluder, const SceneView& sceneView);
    static void divide(Merged& merged, const Occluder& occluder, const Assets& assets);
    static void merge(Region& region, const Merged& merged);
    void forgetRegionsIfMany();
    /// For an outline of its own, in a scene with depth.
    void forEachAtFeet(const SceneView& sceneView, const Occluder& occluder, const Rect& area,
                       const Visitor& visit);
    /// Leaves them in shapes_.
    void findShapesOn(const Object& object, const Occluder& occluder, const SceneView& sceneView);

    std::list<Merged> merged_;
    std::size_t frame_ = 1;
    std::size_t serials_ = 0;
    std::size_t points_ = 0; ///< No fewer than the regions hold.
    // Kept for their memory.
    Shapes shapes_;
    Rings outline_;
    InstanceAnchorFinder anchors_;
};

} // namespace duskline
