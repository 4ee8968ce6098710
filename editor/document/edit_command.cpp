#include "editor/document/edit_command.h"

#include <set>

namespace duskline::editor {

namespace {

using Slot = std::tuple<Id, std::optional<std::size_t>, std::string_view>;

/// What an edit overwrites, if that is all that it does.
std::optional<Slot> slotOf(const Edit& edit) {
    if (const auto* set = std::get_if<SetValue>(&edit))
        return Slot{set->address.id, set->address.effect, set->key};
    if (const auto* set = std::get_if<SetEffects>(&edit))
        return Slot{set->sprite, std::nullopt, "effects"};
    if (const auto* link = std::get_if<SetLink>(&edit))
        return Slot{link->light, std::nullopt, "link"};
    if (std::holds_alternative<SetPresets>(edit))
        return Slot{sceneId, std::nullopt, "presets"};
    if (std::holds_alternative<SetStates>(edit))
        return Slot{sceneId, std::nullopt, "states"};
    if (std::holds_alternative<SetCommons>(edit))
        return Slot{sceneId, std::nullopt, "project"};
    return std::nullopt;
}

} // namespace

// Both commands have been done, so both hold the way back. Where both restore one value, only the
// older is needed, which keeps a long drag as small as a short one.
bool EditCommand::mergeWith(const QUndoCommand* next) {
    const auto& other = *static_cast<const EditCommand*>(next);
    if (other.first_ != commons_)
        return false; // Another editor has changed the project in between.
    commons_ = other.commons_;
    const Edits& later = other.edits_;
    // Most steps of a drag set just what the step before did.
    const bool isSameAgain =
        later.size() <= edits_.size() &&
        std::equal(later.begin(), later.end(), edits_.begin(), [](const Edit& a, const Edit& b) {
            return slotOf(a) && slotOf(a) == slotOf(b);
        });
    if (!isSameAgain) {
        std::set<Slot> restored;
        for (const Edit& edit : edits_)
            if (const std::optional<Slot> slot = slotOf(edit))
                restored.insert(*slot);
        Edits newer;
        for (const Edit& edit : later)
            if (const std::optional<Slot> slot = slotOf(edit); !slot || !restored.contains(*slot))
                newer.push_back(edit);
        edits_.insert(edits_.begin(), newer.begin(), newer.end());
    }

    setObsolete(std::all_of(edits_.begin(), edits_.end(),
                            [&](const Edit& edit) { return document_.original().holds(edit); }));
    return true;
}

} // namespace duskline::editor
