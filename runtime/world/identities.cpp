#include "runtime/world/identities.h"

namespace duskline {

SavedGame::Identity Identities::of(const Object& object) {
    const Placed* placed = partOf<Placed>(object);
    return {std::string(typeOf(object)), entityOf(object).id, entityOf(object).name, false,
            placed != nullptr ? placed->position.at(0) : Vec2()};
}

void Identities::add(const SavedGame::Identity& identity, Handle handle) {
    if (const auto [entry, isNew] = byName_.try_emplace({identity.type, identity.name}, handle);
        !isNew)
        entry->second.reset();
    byId_.try_emplace(identity.id, identity, handle);
}

SavedGame::Identity Identities::completed(SavedGame::Identity identity) const {
    identity.isNameItsOwn =
        !identity.name.empty() && byName_.at({identity.type, identity.name}).has_value();
    return identity;
}

std::optional<Handle> Identities::find(const SavedGame::Identity& wanted) const {
    const auto numbered = byId_.find(wanted.id);
    const SavedGame::Identity* same =
        numbered != byId_.end() && numbered->second.first.type == wanted.type
            ? &numbered->second.first
            : nullptr;
    if (same != nullptr && same->name == wanted.name)
        return numbered->second.second;
    if (const auto named = byName_.find({wanted.type, wanted.name});
        wanted.isNameItsOwn && named != byName_.end() && named->second)
        return named->second;
    return same != nullptr && same->position == wanted.position
               ? std::optional(numbered->second.second)
               : std::nullopt;
}

} // namespace duskline
