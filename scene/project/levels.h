#pragma once

#include "scene/model.h"

namespace duskline {

struct LevelEntry {
    std::string name;
    std::string scene{}; ///< Its file, which is not there until its map has been read.
    // As in a MapLink. Empty for a level that came from none of the project's sources.
    std::string map{};
    std::string level{};
    std::string levelId{};
    /// Levels of one world lie beside each other. Empty for one that stands alone.
    std::string world{};
    Vec2 position{}; ///< Of its (0, 0), in that world.
    Rect bounds{};   ///< As its scene has them. Empty while they are not known.
    /// It has left the sources. Its scene is kept, in case it comes back.
    bool isGone = false;

    [[nodiscard]] Rect place() const { return bounds.moved(position); }
    bool operator==(const LevelEntry&) const = default;
};

/// All that a project's file holds.
struct ProjectData {
    std::vector<std::string> sources; ///< Worlds, LDtk and Tiled projects, maps and folders.
    std::string firstDay;             ///< What a new level follows,
    bool autolights = false;          ///< unless it is lit as it comes.
    Shared<Commons> commons{Commons()};
    std::vector<LevelEntry> levels;
    bool isExported = false;
    UnknownKeys unknown;

    /// Null if no level has that file.
    [[nodiscard]] const LevelEntry* levelOfScene(std::string_view file) const;
    [[nodiscard]] const LevelEntry* levelNamed(std::string_view name) const;
    bool operator==(const ProjectData&) const = default;
};

/// How far from a level another's lamps and shadows are looked for, at an art scale of 1.
constexpr double neighbourReach = 448;

/// The others of its world that lie within `reach` of it, or within `above` straight over it.
std::vector<const LevelEntry*> neighboursOf(const ProjectData& project, const LevelEntry& level,
                                            double reach, double above = 0);
/// Round all the levels of a world.
Rect boundsOfWorld(const ProjectData& project, std::string_view world);

} // namespace duskline
