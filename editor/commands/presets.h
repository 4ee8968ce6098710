#pragma once

#include "editor/document/workspace.h"
#include "exchange/autolight/panes.h"

// Commands that make, use and change light presets.
namespace duskline::editor {

using Palette = std::vector<std::pair<std::string, Light>>;

/// The built-in presets, the most used first, with their English names and for 32 px tiles.
Palette builtInPresets();
/// The scene's own presets, then the built-in ones in a fixed order: as the scene has them, or else
/// at a size that suits its art.
Palette paletteOf(const Scene& scene);

/// The lights that follow a preset directly.
std::vector<Id> lightsOf(const Scene& scene, const std::string& preset);

// These two add a built-in preset to the scene if need be.
void placePreset(Workspace& workspace, const std::string& name, Vec2 position);
/// Has the selected lights follow it in everything.
/// A light on each copy of a pane or a flame, which glows with it.
void addGlowingLight(Workspace& workspace, const Pane& pane);
void applyPreset(Workspace& workspace, const std::string& name);

/// Puts lights like `model` at these points, all linked to one preset, and selects them.
void layLamps(Workspace& workspace, Light model, const std::vector<Vec2>& points);

/// Makes a preset like the current light, under a free name like this, for the selected lights.
void makePreset(Workspace& workspace, const std::string& name);
/// Makes the current light's overrides its preset's own values.
void pushOverrides(Workspace& workspace);
/// For the selected lights. With no key, it drops all their overrides.
void revertToPreset(Workspace& workspace, std::string_view key = {});
/// The selected lights stay as they look.
void unlinkPreset(Workspace& workspace);
/// With no new name, the preset goes and its lights stay as they look.
void renamePreset(Workspace& workspace, const std::string& name, const std::string& newName);
/// Takes another scene's presets, in place of those of the same names.
void importPresets(Workspace& workspace, const Scene& other);

} // namespace duskline::editor
