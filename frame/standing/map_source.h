#pragma once

#include "frame/assets/assets.h"
#include "frame/object_index.h"
#include "frame/things/thing_cache.h"

namespace duskline {

/// The things of a scene's tile layers, with its rules. Null unless its perspective has depth.
std::shared_ptr<const MapThings> thingsOf(const Scene& scene, const Assets& assets);

/// Then none of its tiles stands, and the scene has an error.
bool hasTooManyTilesToStand(const Scene& scene);

/// As thingsOf(), with memory that is kept from one frame to the next.
class ThingFinder {
public:
    /// `index` may be null.
    std::shared_ptr<const MapThings> find(const Scene& scene, const Assets& assets,
                                          const ObjectIndex* index);

private:
    MapSource source_;
    std::vector<std::uint32_t> places_;
};

} // namespace duskline
