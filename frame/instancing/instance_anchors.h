#pragma once

#include "frame/assets/assets.h"
#include "frame/state/light_state.h"

namespace duskline {

/// A scene as one view sees it.
struct SceneView {
    const Scene& scene;
    const Assets& assets;
    double hour = 0;
    std::optional<Vec2> camera; ///< With none, there is no parallax.

    [[nodiscard]] Vec2 shiftOf(const Layer& layer) const;
};

/// A tile, a sprite or a marker that a repeated light or occluder stands on.
struct InstanceAnchor {
    Affine pose; ///< From its centre, with its flips and turns but not its scale.
    Vec2 size;
    const CustomProperties* properties = nullptr;
    Id seed = 0;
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

    /// Those that matter to an area. The list lasts until the next call.
    const std::vector<InstanceAnchor>& find(const SceneView& sceneView, const Selector& selector,
                                            const Rect& area, const Reach& reachOf);

private:
    void addTiles(const Tiles& tiles, const Affine& frame, const Sheets& sheets,
                  const Selector& selector, const Rect& area, const Reach& reachOf);

    std::vector<InstanceAnchor> found_;
    std::vector<std::pair<InstanceAnchor, double>>
        stamps_; ///< With its reach; below 0 if not picked.
};

/// How the copy of a light on an instance anchor differs from the light.
LightVariation variationOf(const Light& light, const InstanceAnchor& anchor, double hour);

} // namespace duskline
