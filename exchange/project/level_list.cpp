#include "exchange/project/level_list.h"

#include "base/files.h"
#include "base/text.h"
#include "exchange/export/output_folder.h"
#include "exchange/import/import.h"
#include "exchange/messages.h"
#include "scene/scene_file.h"
#include "scene/walk.h"

namespace duskline {

namespace fs = std::filesystem;

namespace {

using LevelKey = std::tuple<std::string, std::string, std::string>;

template <class LinkOrLevel>
LevelKey keyOf(const std::string& map, const LinkOrLevel& level) {
    return {map, level.levelId, level.levelId.empty() ? level.level : ""};
}

/// One that every system allows.
std::string fileNameFor(std::string name) {
    constexpr std::size_t longest = 120;
    std::ranges::replace(name, '.', '-');
    std::size_t end = std::min(name.size(), longest);
    while (end > 0 && (std::uint8_t(name[end]) & 0xc0U) == 0x80U) // Within a character.
        --end;
    return portableName(name.substr(0, end));
}

/// Hashes of its tiles in their places, and of the ids and the places of its other objects.
std::vector<std::size_t> contentOf(const Scene& scene) {
    std::vector<std::size_t> marks;
    forEachObject(scene, [&](const Object& object) {
        const auto* imported = partOf<Imported>(object);
        if (const auto* tiles = std::get_if<Tiles>(&object); tiles && tiles->grid)
            for (const PlacedTile& tile : tiles->grid->tiles())
                marks.push_back((std::size_t(tile.x) * 0x9e3779b1U + std::size_t(tile.y)) *
                                    0x85ebca77U +
                                tiles->grid->stamps()[tile.stamp].tile);
        else if (imported != nullptr && !imported->mapId.empty())
            marks.push_back(std::hash<std::string>()(
                imported->mapId + ' ' + formatNumber(partOf<Placed>(object)->position.at(0).x)));
    });
    std::ranges::sort(marks);
    return marks;
}

/// From 0 to 1.
double likenessOf(const std::vector<std::size_t>& one, const std::vector<std::size_t>& other) {
    std::vector<std::size_t> both;
    std::ranges::set_intersection(one, other, std::back_inserter(both));
    return double(both.size()) / double(std::max({one.size(), other.size(), std::size_t{1}}));
}

class ListFollower {
public:
    ListFollower(const ProjectData& project, const fs::path& file, const FoundLevels& found,
                 ImportLog& log)
        : project_(project), folder_(realFolderOf(file)), found_(found), log_(log),
          levels_(found.levels), olds_(levels_.size()) {}

    std::vector<LevelEntry> run() {
        std::map<LevelKey, const LevelEntry*> waiting;
        for (const LevelEntry& old : project_.levels)
            waiting.emplace(keyOf(old.map, old), &old);
        for (std::size_t i = 0; i < levels_.size(); ++i)
            if (const auto old = waiting.extract(keyOf(levels_[i].map, levels_[i])))
                pair(i, *old.mapped());
        findRenamed();
        std::vector<LevelEntry> rest;
        for (LevelEntry old : project_.levels) {
            scenes_.insert(lowerCased(old.scene));
            if (paired_.contains(old.scene))
                continue;
            // A source that cannot be read says nothing of what it has.
            old.isGone = old.isGone || (!old.map.empty() && found_.failures.empty());
            rest.push_back(std::move(old));
        }
        nameAll(rest);
        levels_.insert(levels_.end(), rest.begin(), rest.end());
        return std::move(levels_);
    }

private:
    void pair(std::size_t index, const LevelEntry& old) {
        olds_[index] = &old;
        paired_.insert(old.scene);
        levels_[index].scene = old.scene;
        if (!old.bounds.isEmpty())
            levels_[index].bounds = old.bounds;
    }

    template <class Read>
    static std::vector<std::size_t> contentIfReadable(Read read) {
        try {
            return contentOf(read());
        } catch (const Error&) {
            return {}; // Its sync says why.
        }
    }

    /// Tiled has no ids for maps, so one that has a new name is known by what it holds.
    void findRenamed() {
        std::vector<std::pair<const LevelEntry*, std::vector<std::size_t>>> lost;
        for (const LevelEntry& old : project_.levels)
            if (!old.map.empty() && !paired_.contains(old.scene) &&
                paired_.size() < levels_.size() &&
                (!isPresent(pathFromUtf8(old.map)) || (!old.level.empty() && old.levelId.empty())))
                lost.emplace_back(&old, contentIfReadable([&] {
                    return loadScene(pathFromUtf8(old.scene)).scene;
                }));
        std::vector<std::tuple<double, std::size_t, const LevelEntry*>> matches;
        for (std::size_t i = 0; i < levels_.size() && !lost.empty(); ++i) {
            const LevelEntry& level = levels_[i];
            if (olds_[i] != nullptr)
                continue;
            ImportLog own;
            own.cache = log_.cache;
            const auto content = contentIfReadable([&] {
                return readMap({level.map, level.level, level.levelId}, {}, own);
            });
            for (const auto& [old, was] : lost) {
                const bool isInItsPlace = !level.world.empty() && level.position == old->position;
                const double score =
                    likenessOf(was, content) + (isInItsPlace ? 0.2 : 0) +
                    (level.name == toUtf8(pathFromUtf8(old->map).stem()) ? 0.4 : 0);
                if (level.levelId.empty() ? score > 0.85 : level.levelId == old->levelId)
                    matches.emplace_back(-score, i, old);
            }
        }
        std::ranges::sort(matches);
        for (const auto& [score, index, old] : matches)
            if (olds_[index] == nullptr && !paired_.contains(old->scene))
                pair(index, *old);
    }

    /// A game loads a level by its name, so that changes only when the map editor's does.
    void nameAll(std::vector<LevelEntry>& rest) {
        std::map<std::string, int> uses;
        Names names;
        const auto keepsName = [&](std::size_t i) {
            return olds_[i] != nullptr && olds_[i]->level == levels_[i].level &&
                   pathFromUtf8(olds_[i]->map).stem() == pathFromUtf8(levels_[i].map).stem();
        };
        const auto claim = [&](const std::string& wanted) {
            return *names
                        .insert(freeName(
                            wanted, [&](const std::string& name) { return names.contains(name); }))
                        .first;
        };
        for (std::size_t i = 0; i < levels_.size(); ++i) {
            ++uses[levels_[i].name];
            if (keepsName(i))
                levels_[i].name = claim(olds_[i]->name);
        }
        for (LevelEntry& level : rest)
            if (!level.isGone)
                level.name = claim(level.name);
        for (std::size_t i = 0; i < levels_.size(); ++i) {
            LevelEntry& level = levels_[i];
            const fs::path map = pathFromUtf8(level.map);
            const fs::path home = level.level.empty() ? map.parent_path().filename() : map.stem();
            if (!keepsName(i))
                level.name =
                    claim(uses[level.name] > 1 ? toUtf8(home) + '/' + level.name : level.name);
            if (level.scene.empty())
                level.scene = sceneFor(level, rest);
        }
        for (LevelEntry& level : rest)
            if (level.isGone)
                level.name = claim(level.name);
    }

    /// Scenes that were made before the project was, by their maps.
    std::map<LevelKey, std::string> findOtherScenes() const {
        constexpr std::size_t mostEntries = 50'000;
        std::map<LevelKey, std::string> scenes;
        std::error_code error;
        std::size_t seen = 0;
        for (fs::recursive_directory_iterator at(
                 folder_, fs::directory_options::skip_permission_denied, error);
             !error && at != fs::recursive_directory_iterator() && ++seen < mostEntries;
             at.increment(error)) {
            const fs::path& file = at->path();
            if (toUtf8(file.filename()).starts_with('.'))
                at.disable_recursion_pending();
            if (file.extension() != ".dusk" || paired_.contains(toUtf8(file)))
                continue;
            try {
                const Scene scene =
                    scanScene(readFile(file, limits::sceneFileBytes), file, [](const Object&) {
                    }).scene;
                if (scene.map &&
                    (!scene.project || project_.levelOfScene(toUtf8(file)) != nullptr ||
                     !isPresent(pathFromUtf8(scene.project->file))))
                    scenes.emplace(keyOf(scene.map->file, *scene.map), toUtf8(file));
            } catch (const Error&) {
                continue; // It is left as it is.
            }
        }
        return scenes;
    }

    std::string sceneFor(const LevelEntry& level, std::vector<LevelEntry>& rest) {
        if (!others_)
            others_ = findOtherScenes();
        if (auto known = others_->extract(keyOf(level.map, level))) {
            std::erase_if(rest,
                          [&](const LevelEntry& each) { return each.scene == known.mapped(); });
            return known.mapped();
        }
        const auto fileOf = [&](const std::string& name) {
            return folder_ / "levels" / pathFromUtf8(name + ".dusk");
        };
        std::string file =
            toUtf8(fileOf(freeName(fileNameFor(level.name), [&](const std::string& name) {
                return scenes_.contains(lowerCased(toUtf8(fileOf(name)))) ||
                       isPresent(fileOf(name));
            })));
        scenes_.insert(lowerCased(file));
        return file;
    }

    const ProjectData& project_;
    const fs::path folder_;
    const FoundLevels& found_;
    ImportLog& log_;
    std::vector<LevelEntry> levels_;
    std::vector<const LevelEntry*> olds_; ///< What each of those was, or null.
    Names paired_;                        ///< The scenes of those.
    Names scenes_;                        ///< In lower case, since some systems take no note of it.
    std::optional<std::map<LevelKey, std::string>> others_;
};

} // namespace

std::vector<LevelEntry> followedLevels(const ProjectData& project, const fs::path& file,
                                       const FoundLevels& found, ImportLog& log) {
    return ListFollower(project, file, found, log).run();
}

std::vector<Message> changesBetween(const ProjectData& before, std::span<const LevelEntry> after) {
    std::map<std::string_view, const LevelEntry*> olds;
    for (const LevelEntry& old : before.levels)
        olds[old.scene] = &old;
    std::vector<Message> changes;
    for (const LevelEntry& level : after) {
        const LevelEntry* old = olds[level.scene];
        const std::string name = inQuotes(level.name);
        if (level.isGone && old != nullptr && !old->isGone)
            changes.push_back(msg::levelIsGone(name));
        else if (level.isGone)
            continue;
        else if (old == nullptr || old->isGone)
            changes.push_back(msg::levelIsNew(name));
        else if (old->name != level.name)
            changes.push_back(msg::levelIsRenamed(inQuotes(old->name), name));
        else if (old->position != level.position || old->world != level.world ||
                 old->map != level.map)
            changes.push_back(msg::levelHasMoved(name));
    }
    return changes;
}

std::optional<MapLink> relinked(std::optional<MapLink> link, const LevelEntry& level) {
    if (link && !level.map.empty()) {
        link->file = level.map;
        link->level = level.levelId.empty() ? level.level : link->level;
    }
    return link;
}

bool isWithinProject(const fs::path& scene, const fs::path& project) {
    const fs::path within = withLinksFollowed(scene).lexically_relative(realFolderOf(project));
    return !within.empty() && *within.begin() != "..";
}

void addLevel(ProjectData& project, const fs::path& scene, const Rect& bounds) {
    const std::string file = toUtf8(withLinksFollowed(scene));
    if (const auto known = std::ranges::find(project.levels, file, &LevelEntry::scene);
        known != project.levels.end()) {
        known->bounds = bounds;
        return;
    }
    project.levels.push_back({.name = freeName(toUtf8(scene.stem()),
                                               [&](const std::string& name) {
                                                   return project.levelNamed(name) != nullptr;
                                               }),
                              .scene = file,
                              .bounds = bounds});
}

} // namespace duskline
