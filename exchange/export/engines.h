#pragma once

#include "exchange/preview/day_sheet.h"

#include <array>
#include <filesystem>
#include <string_view>

// What an export adds for the engine that a game is made in.
namespace duskline {

enum class Engine { None, Godot, Love, Web };
/// As the command line has them.
inline constexpr std::array<std::string_view, 4> engineNames{"runtime", "godot", "love", "web"};

/// Whose project the folder holds, if anyone's.
Engine engineIn(const std::filesystem::path& folder);
/// Where the levels of a game in `folder` are exported to.
std::filesystem::path levelsIn(const std::filesystem::path& folder, Engine engine);

/// The level that a new game shows.
struct FirstLevel {
    std::filesystem::path file; ///< Among those levels.
    Vec2 size;
    std::function<Image()> still; ///< For a browser that cannot draw it.
};

Image stillOf(const Scene& scene, const DrawFrame& draw);
/// Throws an Error if this build lacks what the engine needs, so that nothing is half written.
void requireAdapter(Engine engine, const std::filesystem::path& program);

/// Writes the engine's adapter and, unless the folder holds a game already, one that shows `first`.
/// The adapters are installed with `program`, which is one of Duskline's own.
void writeEngineFiles(Engine engine, const std::filesystem::path& folder, const FirstLevel& first,
                      const std::filesystem::path& program);
/// Writes one HTML file with the web runtime, and all of the export that `first` is in.
void writeSharedPage(const std::filesystem::path& page, const FirstLevel& first,
                     const std::filesystem::path& program);
/// Writes the node that plays a bake into a Godot project.
void writeGodotBakePlayer(const std::filesystem::path& folder,
                          const std::filesystem::path& program);

} // namespace duskline
