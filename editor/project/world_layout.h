#pragma once

#include "scene/project/levels.h"

namespace duskline::editor {

/// All of a project on one sheet: each world as it lies, and then the levels that stand alone.
struct WorldLayout {
    struct Placed {
        LevelEntry level;
        Vec2 origin; ///< Where its (0, 0) is.

        [[nodiscard]] Rect box() const { return level.bounds.moved(origin); }
    };
    struct Group {
        std::string world; ///< Empty for the rest.
        Rect box;
    };

    explicit WorldLayout(std::span<const LevelEntry> all = {});

    /// The smallest there, or null.
    [[nodiscard]] const Placed* at(Vec2 point) const;

    std::vector<Placed> levels;
    std::vector<Group> groups;
    Rect bounds{{}, {1, 1}};
};

} // namespace duskline::editor
