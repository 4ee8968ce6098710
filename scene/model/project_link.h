#pragma once

#include "scene/property.h"

// A level of a project holds the project's values itself, so nothing that draws knows of projects.
// Its file holds only where it differs.
namespace duskline {

struct Commons;

using Names = std::set<std::string, std::less<>>;

/// The layer in which a level has its project's rules. Their ids are above it, and the same in
/// every level.
constexpr Id rulesLayerId = 2'000'000'000;
constexpr Id mostRuleIds = 99'999'999;

/// A level's own value for one property of its project's preset or rule.
struct Override {
    std::string preset; ///< Empty for a rule.
    Id rule = sceneId;
    const Property* row = nullptr;
    Value value{};

    [[nodiscard]] bool hasPlaceOf(const Override& other) const {
        return row == other.row && rule == other.rule && preset == other.preset;
    }
    bool operator==(const Override&) const = default;
};

/// Where a level does not follow its project.
struct OwnParts {
    Names dayKeys{};
    std::vector<Override> overrides{};
    // Whole ones.
    Names presets{};
    Names states{};
    std::set<Id> objects{}; ///< That are to become rules.

    [[nodiscard]] bool empty() const { return *this == OwnParts(); }
    bool operator==(const OwnParts&) const = default;
};

struct ProjectLink {
    std::string file;
    std::string day{};         ///< Empty if it follows none.
    Shared<Commons> commons{}; ///< As the level has them. Empty if they could not be read,
    std::string failure{};     ///< for this cause.
    /// What is the level's own, though its values do not show it: they equal the project's, or are
    /// for something that is not here.
    OwnParts pinned{};

    bool operator==(const ProjectLink&) const = default;
};

/// How a project knows a tileset, which each map may call something else.
struct SharedTileset {
    std::string image{}; ///< With none, it is known by its id in the map.
    std::string mapId{};
    Vec2 tileSize{};
    TileId columns = 0; ///< That its rules count in. An image that grows wider renumbers its tiles.

    bool operator==(const SharedTileset&) const = default;
};

/// What each name has become, so that a closed scene still finds it. An empty one is *retired*: it
/// has been deleted, and is kept for the levels that still use it.
using FormerNames = std::map<std::string, std::string, std::less<>>;

inline bool isRetired(const FormerNames& former, std::string_view name) {
    const auto found = former.find(name);
    return found != former.end() && found->second.empty();
}

} // namespace duskline
