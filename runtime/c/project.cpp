#include "base/files.h"
#include "base/text.h"
#include "runtime/c/boundary.h"

using namespace duskline;
using c::required;

struct DusklineProject : c::Boundary {
    Project& opened() {
        if (!project)
            throw BadArgument("the project is not open: call dusklineProjectOpen() first");
        return *project;
    }

    std::optional<Project> project;
    std::vector<DusklineLevel> levels;
    c::TextList texts;
};

namespace {

template <class Work>
DusklineStatus withProject(DusklineProject* held, Work work) noexcept {
    return held != nullptr ? held->guard(DusklineBadFile, work) : DusklineBadArgument;
}

} // namespace

DusklineProject* dusklineProjectCreate() {
    return new (std::nothrow) DusklineProject;
}

void dusklineProjectDestroy(DusklineProject* project) {
    delete project;
}

const char* dusklineProjectMessage(const DusklineProject* project) {
    return project != nullptr ? project->message() : "the project is null";
}

DusklineStatus dusklineProjectOpen(DusklineProject* project, const char* path,
                                   const DusklineSource* source) {
    return withProject(project, [&] {
        Project opened(pathFromUtf8(&required(path)),
                       source != nullptr ? c::readerOf(*source) : FileReader());
        std::vector<DusklineLevel> levels;
        for (const Project::Level& level : opened.levels())
            levels.push_back({level.name.c_str(),
                              level.world.c_str(),
                              {level.position.x, level.position.y},
                              {level.size.x, level.size.y}});
        project->project = std::move(opened);
        project->levels = std::move(levels);
    });
}

DusklineStatus dusklineLevels(DusklineProject* project, DusklineLevels* levels) {
    return withProject(project, [&] {
        required(levels) = {project->levels.data(), project->opened().levels().size()};
    });
}

DusklineStatus dusklineLevelAt(DusklineProject* project, const char* from, double x, double y,
                               DusklineLevel* level) {
    return withProject(project, [&] {
        const Project::Level* found = project->opened().levelAt(&required(from), {x, y});
        if (found == nullptr)
            throw c::NotFound("no level lies there");
        required(level) = project->levels[std::size_t(found - project->opened().levels().data())];
    });
}

DusklineStatus dusklineNeighbours(DusklineProject* project, const char* name, double distance,
                                  DusklineTexts* names) {
    return withProject(project, [&] {
        required(names) =
            project->texts.keep(project->opened().neighbours(&required(name), distance));
    });
}

DusklineStatus dusklinePreloadLevel(DusklineProject* project, const char* name) {
    return withProject(project, [&] { project->opened().preload(&required(name)); });
}

DusklineStatus dusklineIsLevelReady(DusklineProject* project, const char* name, bool* ready) {
    return withProject(project,
                       [&] { required(ready) = project->opened().isReady(&required(name)); });
}

DusklineStatus dusklineLoadLevel(DusklineProject* project, const char* name, DusklineWorld* world) {
    return withProject(project, [&] {
        std::optional<World>& held = required(world).world;
        World next = project->opened().load(&required(name));
        if (held)
            next.continueFrom(*held);
        held = std::move(next);
    });
}
