#include "exchange/export/engines.h"

#include "base/files.h"
#include "exchange/export/godot_game.h"
#include "exchange/export/love_game.h"
#include "exchange/export/output_folder.h"
#include "exchange/export/web_page.h"

namespace duskline {

namespace {

std::filesystem::path adaptersOf(const std::filesystem::path& program) {
    return (program.parent_path() / DUSKLINE_ENGINES_FROM_BINDIR).lexically_normal();
}

} // namespace

Engine engineIn(const std::filesystem::path& folder) {
    return isPresent(folder / "project.godot") ? Engine::Godot
           : isPresent(folder / "main.lua")    ? Engine::Love
                                               : Engine::None;
}

std::filesystem::path levelsIn(const std::filesystem::path& folder, Engine engine) {
    // A Godot project may well have a "levels" of its own.
    return engine == Engine::None ? folder
                                  : folder / (engine == Engine::Godot ? "duskline" : "levels");
}

void writeEngineFiles(Engine engine, const std::filesystem::path& folder, const FirstLevel& first,
                      const std::filesystem::path& program) {
    if (engine == Engine::Godot)
        writeGodotGame(folder, adaptersOf(program) / "godot", first.file, first.size);
    else if (engine == Engine::Love)
        writeLoveGame(folder, adaptersOf(program), first.file, first.size);
    else if (engine == Engine::Web)
        writeWebSite(folder, adaptersOf(program) / "web", first);
}

void writeGodotBakePlayer(const std::filesystem::path& folder,
                          const std::filesystem::path& program) {
    const std::filesystem::path place = "addons/duskline_baked";
    copyFolder(adaptersOf(program) / "godot" / place, folder / place);
}

void requireAdapter(Engine engine, const std::filesystem::path& program) {
    if (engine == Engine::Web)
        requireWebRuntime(adaptersOf(program) / "web");
}

void writeSharedPage(const std::filesystem::path& page, const FirstLevel& first,
                     const std::filesystem::path& program) {
    writeFileAtomically(page, selfContainedPage(adaptersOf(program) / "web", first));
}

Image stillOf(const Scene& scene, const DrawFrame& draw) {
    constexpr double longestSide = 1280;
    const Vec2 size = scene.bounds().size();
    const double scale = std::min(longestSide / std::max(size.x, size.y), 1.0);
    return flattened(
        draw({viewOf(scene.bounds(), std::max(int(size.x * scale), 1)), scene.startHour(), 0, {}}));
}

} // namespace duskline
