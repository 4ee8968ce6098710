#pragma once

#include "effects/night_light/light_state.h"
#include "runtime/assets.h"

namespace duskline {

/// A scene as one view sees it.
struct Staging {
    const Scene& scene;
    const Assets& assets;
    double hour = 0;
    std::optional<Vec2> camera; ///< With none, there is no parallax.

    [[nodiscard]] Vec2 shiftOf(const Layer& layer) const;
};

/// A tile, a sprite or a marker that a repeated light or occluder stands on.
struct Carrier {
    Affine pose; ///< From its centre, with its flips and turns but not its scale.
    Vec2 size;
    const CustomProperties* properties = nullptr;
    Id seed = 0;
};

/// For a sprite or a marker; nothing for other objects.
std::optional<Carrier> carrierOf(const Object& object, const Staging& staging, Vec2 shift = {});
/// For a tile that has its anchor at (0, 0) of its grid.
Carrier carrierOf(const Stamp& stamp, const Sheet& sheet);

class CarrierFinder {
public:
    /// How far from a carrier's centre something that stands on it can matter.
    using Reach = std::function<double(const Carrier&)>;

    /// Those that matter to an area. The list lasts until the next call.
    const std::vector<Carrier>& find(const Staging& staging, const Selector& selector,
                                     const Rect& area, const Reach& reachOf);

private:
    void addTiles(const Tiles& tiles, const Affine& frame, const Sheets& sheets,
                  const Selector& selector, const Rect& area, const Reach& reachOf);

    std::vector<Carrier> found_;
    std::vector<std::pair<Carrier, double>> stamps_; ///< With its reach; below 0 if not picked.
};

/// How the copy of a light on a carrier differs from the light.
LightVariation variationOf(const Light& light, const Carrier& carrier, double hour);

} // namespace duskline
