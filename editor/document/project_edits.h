#pragma once

#include "editor/document/edits.h"

// Which of a level's edits go on into its project.
namespace duskline::editor {

/// Whether an edit to something that the level has from its project is for all levels. One to what
/// the level overrides already never is.
struct Sharing {
    bool day = false;
    bool rest = true; ///< Presets, rules and states.

    bool operator==(const Sharing&) const = default;
};

/// Keeps the level's own objects out of its layer of rules. False if the edits would move or change
/// that layer, or take a rule out of it.
bool keepRulesApart(const EditableScene& content, Edits& edits);

/// The edits, and after them the change that they make to the project, if any. New presets and new
/// rules always go there. It tries them on `content`, and leaves that as it was.
Edits withProjectEdit(EditableScene& content, Edits edits, Sharing sharing);

} // namespace duskline::editor
