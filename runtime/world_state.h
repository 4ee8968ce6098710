#pragma once

#include "runtime/assets.h"
#include "scene/index.h"
#include "scene/tables.h"

#include <duskline/world.h>

namespace duskline {

struct World::State {
    /// A property of one struct in the scene.
    struct Slot {
        Record record;
        const Property* row = nullptr;
    };

    Scene scene;
    SceneIndex index;
    Assets assets;
    Load load = Load::Everything;
    double hour = 0;
    double time = 0;
    double dayLength = 0;
    std::optional<std::size_t> gameLayer;

    /// Throws an Error for a handle or a key that names nothing.
    Slot slot(Handle handle, std::string_view key);
};

} // namespace duskline
