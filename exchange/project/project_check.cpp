#include "exchange/project/project_check.h"

#include "base/files.h"
#include "base/image_path.h"
#include "base/text.h"
#include "exchange/export/output_folder.h"
#include "exchange/messages.h"
#include "exchange/project/level_list.h"
#include "frame/state/light_state.h"
#include "scene/messages.h"
#include "scene/project/commons.h"
#include "scene/walk.h"

namespace duskline {

std::vector<Problem> projectProblems(const LevelLoader& loader, std::shared_ptr<MapCache> cache) {
    const ProjectData& project = *loader.project;
    const Commons& commons = *project.commons;
    std::vector<Problem> problems;
    const auto warn = [&](Message message) {
        problems.push_back({Problem::Severity::Warning, sceneId, std::move(message)});
    };
    for (const UnknownKey& unknown : project.unknown)
        if (unknown.key != "$schema")
            warn(msg::unknownKey(msg::theProject(), inQuotes(unknown.key), Message()));
    for (const auto& [name, day] : commons.days)
        for (const Problem& problem : findProblems(*day))
            warn(msg::about(msg::dayNamed(inQuotes(name)), problem.message));
    if (!project.firstDay.empty() &&
        !commons.days.contains(presentName(commons.formerDays, project.firstDay)))
        warn(msg::noDayForNewLevels(inQuotes(project.firstDay)));
    for (const auto& [name, tileset] : commons.tilesets)
        if (!tileset.image.empty() && !isPresent(pathFromUtf8(fileOfImage(tileset.image))))
            warn(msg::tilesetImageGone(inQuotes(name), tileset.image));

    ImportLog log;
    log.cache = std::move(cache);
    const FoundLevels found = findLevels(project.sources, log);
    for (const Message& failure : found.failures)
        warn(failure);
    if (!project.isExported)
        for (const Message& change : changesBetween(
                 project, followedLevels(project, pathFromUtf8(loader.file), found, log)))
            problems.push_back({Problem::Severity::Error, sceneId, msg::projectIsStale(change)});
    return problems;
}

std::vector<Message> borderProblems(const LevelLoader& loader, const LevelEntry& level,
                                    const Scene& scene) {
    std::vector<Message> warnings;
    if (level.world.empty())
        return warnings;
    const std::vector<const LevelEntry*> near = loader.neighboursFor(scene, level);
    forEachShown(scene, [&](const Object& object, const Layer&) {
        const auto* light = std::get_if<Light>(&object);
        if (light == nullptr || light->forEach.active)
            return;
        const double reach = radiusOf(*light, {}, scene.startHour());
        const Vec2 place = level.position + light->position.at(scene.startHour());
        if (level.place().grown(-reach).contains(place))
            return;
        for (const LevelEntry* other : neighboursOf(*loader.project, level, reach))
            if (other->place().distanceTo(place) < reach && std::ranges::count(near, other) == 0)
                return warnings.push_back(
                    msg::about(describe(object), msg::shinesTooFar(inQuotes(other->name))));
    });
    return warnings;
}

} // namespace duskline
