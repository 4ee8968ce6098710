#pragma once

#include "editor/document/workspace.h"

// Copying layers and objects, within a scene or to another.
namespace duskline::editor {

/// Copies stand just in front of their originals, `offset` away, and are selected.
void duplicateSelection(Workspace& workspace, Vec2 offset, Gesture gesture = Gesture::Single);

/// Puts the selection on the clipboard as a scene, with the presets, sheets and moments it needs.
void copySelection(const Workspace& workspace);
bool canPaste();
/// Centred on `point`, or else where it stood if that is in view. It looks as it did, even where
/// this scene has a preset of the same name. Throws an Error.
void paste(Workspace& workspace, std::optional<Vec2> point);

} // namespace duskline::editor
