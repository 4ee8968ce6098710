#pragma once

#include "scene/project/commons.h"

// From a level up to its project. The scenes here must have their commons.
namespace duskline {

/// Whether it changes nothing that only one level has.
bool canBeShared(const State& state);

/// The level's commons, with these parts of it put into them.
Commons lifted(const Scene& scene, const OwnParts& parts);
/// The level with those commons. It looks the same.
Scene pushedUp(Scene scene, const OwnParts& parts);
/// Makes its sky a day of the project, which it then follows.
Scene withDayShared(Scene scene, const std::string& name);

enum class SharedKind { Day, Preset, State };

/// Whether a new one of that name would be taken for another by some level.
bool isNameTaken(const Commons& commons, SharedKind kind, std::string_view name);
/// With no new name, a day or a preset is retired, and a state is deleted.
Commons renamed(Commons commons, SharedKind kind, const std::string& name,
                const std::string& newName);
Commons withoutRules(Commons commons, const std::set<Id>& ids);

/// Gives each light the values of its preset again.
void followPresets(Commons& commons);

} // namespace duskline
