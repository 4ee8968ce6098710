#pragma once

#include <duskline/duskline.h>

#include <map>

/// The level that is being played, and how the player left each of the others. A door is an object
/// that is tagged "door", with a custom property "to" that names a scene.
class Journey {
public:
    explicit Journey(const std::filesystem::path& scene);

    /// Goes through, and gives the place of the door that leads back, if there is one.
    std::optional<duskline::Vec2> enter(duskline::Handle door);
    void save(duskline::Vec2 foot);
    /// Gives where the hero stood. Nothing if there is no saved game.
    std::optional<duskline::Vec2> load();

    duskline::World world;

private:
    [[nodiscard]] std::filesystem::path fileOf(const std::filesystem::path& level) const;
    [[nodiscard]] std::filesystem::path saveFile() const;
    /// As the player left it.
    [[nodiscard]] duskline::World open(const std::filesystem::path& level,
                                       const std::map<std::string, std::string>& left) const;

    std::filesystem::path first_;
    std::filesystem::path level_;             ///< As a door names it.
    std::map<std::string, std::string> left_; ///< Saved games, by their scenes' file names.
};
