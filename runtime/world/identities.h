#pragma once

#include "runtime/world/saved_game.h"

namespace duskline {

/// The layers and objects of a file, so that a saved game can find them in a later version of it.
class Identities {
public:
    static SavedGame::Identity of(const Layer& layer) { return {"layer", layer.id, layer.name}; }
    static SavedGame::Identity of(const Object& object);

    void add(const SavedGame::Identity& identity, Handle handle);
    /// With `isNameItsOwn` filled in.
    [[nodiscard]] SavedGame::Identity completed(SavedGame::Identity identity) const;
    /// By its id and its name; by a name that is its alone, since ids shift in a typed file; or by
    /// its id and its place, if it has been renamed.
    [[nodiscard]] std::optional<Handle> find(const SavedGame::Identity& wanted) const;

private:
    std::unordered_map<Id, std::pair<SavedGame::Identity, Handle>> byId_;
    /// By type and name. Nothing if several have it.
    std::map<std::pair<std::string, std::string>, std::optional<Handle>> byName_;
};

} // namespace duskline
