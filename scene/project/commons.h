#pragma once

#include "scene/project/own_parts.h"
#include "scene/project/rules.h"

// From a project down to a level.
namespace duskline {

/// The level with these in place of the commons that it had. It keeps its own parts, but for
/// `dropped`.
Scene withCommons(Scene scene, const Shared<Commons>& commons, const OwnParts& dropped = {});

/// Without its layer of rules, while its sheets or its layers change. withCommons() brings them
/// back.
Scene withRulesLifted(Scene scene);

/// The project's states and then these. One with a shared name takes that one's place.
std::vector<State> withSharedStates(std::vector<State> own, const Scene& scene);

/// Follows that day in everything or, with none, keeps its sky as its own.
Scene withDay(Scene scene, const std::string& day);

/// It keeps its sky, and what its lights look like. The project's rules now light it too.
Scene joined(Scene scene, const std::string& projectFile, const Shared<Commons>& commons);
/// The same picture from one file: all that it had from its project is its own.
Scene standalone(Scene scene);

/// What a name has become. It may be a retired one.
std::string presentName(const FormerNames& former, const std::string& name);

/// What a scene calls a built-in preset, or is to call it: its project may have renamed it.
std::string presetNameIn(const Scene& scene, std::string_view english,
                         const std::string& translated);

} // namespace duskline
