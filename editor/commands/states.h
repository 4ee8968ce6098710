#pragma once

#include "editor/document/workspace.h"

#include <set>

// Commands on the scene's states. From changeState() on, they act on the one that is being edited.
namespace duskline::editor {

/// Whether the scene's project has a state of this name.
bool isInProject(const Scene& scene, const std::string& state);
std::string freeStateName(const Scene& scene, const std::string& wanted);
/// Switches it on. With a length, it is a cue.
void addState(Workspace& workspace, const std::string& name, double length);
void changeState(Workspace& workspace, const QString& label,
                 const std::function<void(State&)>& change, Gesture gesture = Gesture::Single);
void renameState(Workspace& workspace, const std::string& name);
/// A level's version of a built-in one, or of its project's, goes back to that.
void deleteState(Workspace& workspace);
/// Moves it a place up or down the stack, if it can go there.
void restackState(Workspace& workspace, bool up);
/// Stretches a cue, with its keys and its events.
void setCueLength(State& cue, double length);
/// Turns a change of a number from one that sets it to one that scales it, or back.
void toggleScaling(Workspace& workspace, std::size_t change);

std::set<std::string> tagsOfLights(const Scene& scene);
/// If just one of the tags that lights had `before` has gone, and just one is new, it has been
/// renamed, and the scene's own states follow.
void followRenamedTag(Workspace& workspace, const std::set<std::string>& before, Gesture gesture);

/// Something that a subject acts on, if the scene has any.
std::optional<Address> oneOf(const Workspace& workspace, const Subject& subject);
/// Such as "All lights". Empty for the scene.
QString nameOf(const Workspace& workspace, const Subject& subject);

} // namespace duskline::editor
