#pragma once

#include <duskline/world.h>

namespace duskline {

/// The levels of a game, from NAME.duskproject. Those that it loads share their pictures, and so
/// their textures. Any thread may use it. Every call that cannot be carried out throws an Error.
class DUSKLINE_API Project {
public:
    struct Level {
        std::string name;
        /// Levels of one world lie beside each other. Empty for one that stands alone.
        std::string world;
        Vec2 position; ///< Of the level's (0, 0), in that world.
        Vec2 size;
    };

    /// Reads only the project's own file. A `reader` is called from each thread that loads.
    explicit Project(const std::filesystem::path& file, FileReader reader = {});
    /// Waits for what is being preloaded. Its worlds may outlive it.
    ~Project();
    Project(Project&& other) noexcept;
    Project& operator=(Project&& other) noexcept;

    [[nodiscard]] std::span<const Level> levels() const;
    [[nodiscard]] const Level& level(std::string_view name) const;
    /// The level at a point that is given in another's own coordinates, or null. That is `from`
    /// itself for as long as the point is within it.
    [[nodiscard]] const Level* levelAt(std::string_view from, Vec2 point) const;
    /// The names of the others in its world that are within `distance` of it.
    [[nodiscard]] std::vector<std::string> neighbours(std::string_view name,
                                                      double distance = 0) const;

    /// A new world, ready to draw. If it is being preloaded, this waits for that and takes it.
    [[nodiscard]] World load(std::string_view name);
    /// Starts to load it on another thread, unless that is under way.
    void preload(std::string_view name);
    /// Whether load() would return, or throw, at once.
    [[nodiscard]] bool isReady(std::string_view name) const;

private:
    struct DUSKLINE_LOCAL State;
    std::unique_ptr<State> state_;
};

} // namespace duskline
