#pragma once

#include "editor/document/workspace.h"
#include "scene/project/sharing.h"

// Commands on what a level shares with its project. The level must have its commons.
namespace duskline::editor {

/// Null unless it is a level of a project that could be read.
const Commons* commonsOf(const Scene& scene);
/// Whether a preset is the project's, and not the level's own.
bool isSharedPreset(const Document& document, const std::string& name);

/// What the level overrides of its day, of a rule or, while that is being edited, of a light's
/// preset. With a row, only of that. Nothing if the project has no part in it.
std::optional<OwnParts> overridesOf(const Document& document, Id id, const Property* row = nullptr);

void pushUp(Workspace& workspace, const OwnParts& parts);
void revertToProject(Workspace& workspace, const OwnParts& parts);
/// The object becomes a rule, and stays selected.
void shareObject(Workspace& workspace, Id id);
/// The rule leaves the project, and stays in this level as its own.
void takeRuleOut(Workspace& workspace, Id rule);

/// With no name, the level keeps its sky as its own.
void followDay(Workspace& workspace, const std::string& name);
void shareDay(Workspace& workspace, const std::string& name);
/// With no new name, it is deleted. Gives the name that it got.
std::string renameShared(Workspace& workspace, SharedKind kind, const std::string& name,
                         const std::string& newName);

} // namespace duskline::editor
