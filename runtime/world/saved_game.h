#pragma once

#include "scene/phases.h"
#include "scene/states/state_player.h"
#include "scene/tables.h"
#include "scene/tile_edits.h"

#include <filesystem>

namespace duskline {

/// The clock, the states, and how a world differs from its file.
struct SavedGame {
    struct Values {
        std::vector<std::pair<const Property*, Value>> rows;
        /// One by one, so that those which a designer adds later stay. Nothing for one that has
        /// gone.
        std::map<std::string, std::optional<CustomValue>> custom;

        [[nodiscard]] bool empty() const { return rows.empty() && custom.empty(); }
    };
    /// A layer or an object of the file, as that had it.
    struct Identity {
        std::string type;
        Id id = sceneId;
        std::string name{};
        bool isNameItsOwn = false; ///< No other of its type had that name.
        Vec2 position{};
    };
    struct SavedEffect {
        Effect model;                    ///< Of its type, with nothing set.
        std::optional<std::size_t> from; ///< Its place in the file, unless the game added it.
        Values values;
    };
    struct Phase {
        unsigned slot = 0;
        double phase = 0;
        Range bounds;
    };
    struct Cell {
        CellKey key;
        CellContent before;
        CellContent after;
    };
    /// The scene, a layer or an object. One that the game added has an id of the game's.
    struct Part {
        Identity identity;
        bool isRemoved = false;
        std::optional<Identity>
            layer{}; ///< Of one that the game added, unless that is its own too.
        Values values{};
        std::optional<std::vector<SavedEffect>> effects{}; ///< All of them, if any has changed.
        std::vector<Phase> phases{};
        bool playsOnce = false;
        std::vector<Id> putOut{};
        std::vector<Cell> cells{};
    };

    double hour = 0;
    double time = 0;
    double dayLength = 0;
    bool paused = false;
    double flashing = 1;
    std::vector<StatePlayer::Run> states;
    std::vector<Part> parts; ///< Back to front.
};

/// A default-made Object or Effect of a type. Nothing if there is no such type.
template <class Variant>
std::optional<Variant> modelOf(std::string_view type) {
    for (const Variant& candidate : knownTypes<Variant>())
        if (typeOf(candidate) == type)
            return candidate;
    return std::nullopt;
}

/// Paths are relative to `folder`, which is the scene's.
std::string formatSavedGame(const SavedGame& game, const std::filesystem::path& folder);
/// Throws an Error that gives the line and the cause.
SavedGame parseSavedGame(std::string_view text, const std::filesystem::path& folder);

} // namespace duskline
