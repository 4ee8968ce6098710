#pragma once

#include "frame/assets/assets.h"
#include "frame/standing/map_source.h"
#include "frame/standing/standing_sprite.h"
#include "frame/state/light_state.h"

namespace duskline {

/// A scene as one view sees it.
struct SceneView {
    const Scene& scene;
    const Assets& assets;
    double hour = 0;
    std::optional<Vec2> camera; ///< With none, there is no parallax.
    std::shared_ptr<const MapThings> things = thingsOf(scene, assets); ///< Null if all lies flat.

    [[nodiscard]] Vec2 shiftOf(const Layer& layer) const;
    /// As it is in the first frame of its animation. Nothing if it lies flat.
    [[nodiscard]] std::optional<StandingSprite> standing(const Sprite& sprite, Vec2 shift) const;
};

/// A tile, a sprite or a marker that a repeated light or occluder stands on.
struct InstanceAnchor {
    Affine pose; ///< From its centre, with its flips and turns but not its scale.
    Vec2 size;
    const CustomProperties* properties = nullptr;
    Id seed = 0;

    // What an InstanceAnchorFinder adds.
    const Layer* layer = nullptr;
    const Object* object = nullptr;
    const Stamp* stamp = nullptr;
    const MapThings::Thing* thing = nullptr; ///< If it is a tile that stands,
    std::uint32_t piece = 0;                 ///< as this piece.
};

/// For a sprite or a marker; nothing for other objects.
std::optional<InstanceAnchor> instanceAnchorOf(const Object& object, const SceneView& sceneView,
                                               Vec2 shift = {});
/// For a tile that has its anchor at (0, 0) of its grid.
InstanceAnchor instanceAnchorOf(const Stamp& stamp, const Sheet& sheet);

class InstanceAnchorFinder {
public:
    /// How far from an instance anchor's centre something that stands on it can matter.
    using Reach = std::function<double(const InstanceAnchor&)>;

    /// Those that matter to an area. The list lasts until the next call. `byFoot` is as if the
    /// selector asked for whole things.
    const std::vector<InstanceAnchor>& find(const SceneView& sceneView, const Selector& selector,
                                            const Rect& area, const Reach& reachOf,
                                            bool byFoot = false);

private:
    void addTiles(const Tiles& tiles, const Affine& frame, const SceneView& sceneView,
                  const Selector& selector, const Rect& area, const Reach& reachOf);
    /// Leaves one for each thing, at its foot.
    void keepWholeThings(const SceneView& sceneView);

    std::vector<InstanceAnchor> found_;
    std::vector<std::pair<InstanceAnchor, double>>
        stamps_; ///< With its reach; below 0 if not picked.
};

/// How the copy of a light on an instance anchor differs from the light.
LightVariation variationOf(const Light& light, const InstanceAnchor& anchor, double hour);

/// Where there is depth, puts a light over its ground point, and on the thing that it is repeated
/// on. `anchor` is null if it is not repeated.
void placeInDepth(LightState& light, const SceneView& sceneView, const InstanceAnchor* anchor);

} // namespace duskline
