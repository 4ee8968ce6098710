#pragma once

#include "editor/document/edits.h"

// Edits that keep lights true to their presets. They spell out each light's change, so that undoing
// them needs no knowledge of presets.
namespace duskline::editor {

/// Gives a scene these presets, and passes what has changed on to the lights that follow them.
Edits editsForPresets(const Scene& scene, Presets presets);

/// Has a light follow a preset in all but `overrides`.
void appendLinkEdits(Edits& edits, const Light& light, const std::string& name, const Light& preset,
                     Overrides overrides = {});

/// Makes each change to what a light takes from its preset an override or, with `toPreset`, a
/// change to the preset. Edits that deal with links or presets themselves pass as they are.
Edits keepingLinks(const EditableScene& content, Edits edits, bool toPreset);

/// Sets each property, of presets and effects too, for which `replacement` gives a value.
using Replacement = std::function<std::optional<Value>(const Property&, const Value&)>;
Edits editsReplacing(const Scene& scene, const Replacement& replacement);

} // namespace duskline::editor
