#pragma once

#include "frame/frame_request.h"
#include "scene/tile_edits.h"

#include <unordered_map>

namespace duskline {

/// What the file's own parts were like before a game changed them, by their handles. So a property
/// can be given back, and a saved game need hold only what differs.
struct GameChanges {
    struct Cells {
        TileEdits before;
        TileEdits waiting; ///< They are made when the scene is next looked at, all in one go.
    };

    std::optional<Scene> scene;                        ///< With no layers.
    std::unordered_map<std::uint64_t, Layer> layers;   ///< With no objects.
    std::unordered_map<std::uint64_t, Object> objects; ///< Also those that have been removed.
    std::map<std::uint64_t, Cells> cells;              ///< Of Tiles, the game's own too.
    std::set<std::uint64_t> wholeGrids;                ///< Of Tiles whose grid has been set.
    LightCopies putOut;
    std::vector<Handle> playingOnce;
};

} // namespace duskline
