#pragma once

#include <duskline/project.h>

namespace duskline::godot {

struct ScriptWorld {
    static constexpr auto className = "DusklineNativeWorld";

    /// Throws unless one is open.
    World& get();

    std::optional<World> world;
};

struct ScriptProject {
    static constexpr auto className = "DusklineNativeProject";

    /// Throws unless one is open.
    Project& get();

    std::optional<Project> project;
};

void registerWorld();
void registerProject();

} // namespace duskline::godot
