#include "scene/project/levels.h"

namespace duskline {

namespace {

bool liesIn(const LevelEntry& level, std::string_view world) {
    return !world.empty() && level.world == world && !level.isGone && !level.bounds.isEmpty();
}

} // namespace

const LevelEntry* ProjectData::levelOfScene(std::string_view file) const {
    const auto found = std::ranges::find(levels, file, &LevelEntry::scene);
    return found != levels.end() ? &*found : nullptr;
}

const LevelEntry* ProjectData::levelNamed(std::string_view name) const {
    const auto found = std::ranges::find(levels, name, &LevelEntry::name);
    return found != levels.end() ? &*found : nullptr;
}

std::vector<const LevelEntry*> neighboursOf(const ProjectData& project, const LevelEntry& level,
                                            double reach, double above) {
    Rect round = level.place().grown(reach);
    round.min.y -= std::max(above - reach, 0.0);
    std::vector<const LevelEntry*> found;
    for (const LevelEntry& other : project.levels)
        // One that lies over it is another floor, or another version of it.
        if (other.name != level.name && liesIn(level, level.world) && liesIn(other, level.world) &&
            other.place().touches(round) && !level.place().contains(other.place().centre()) &&
            !other.place().contains(level.place().centre()))
            found.push_back(&other);
    return found;
}

Rect boundsOfWorld(const ProjectData& project, std::string_view world) {
    std::optional<Rect> all;
    for (const LevelEntry& level : project.levels)
        if (liesIn(level, world))
            all = level.place().united(all.value_or(level.place()));
    return all.value_or(Rect());
}

} // namespace duskline
