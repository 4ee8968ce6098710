#include "exchange/export/engines.h"

#include "exchange/export/godot_game.h"
#include "exchange/export/love_game.h"
#include "exchange/export/output_folder.h"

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
    return engine == Engine::Godot  ? folder / "duskline"
           : engine == Engine::Love ? folder / "levels"
                                    : folder;
}

void writeEngineFiles(Engine engine, const std::filesystem::path& folder, const FirstLevel& first,
                      const std::filesystem::path& program) {
    if (engine == Engine::Godot)
        writeGodotGame(folder, adaptersOf(program) / "godot", first.file, first.size);
    else if (engine == Engine::Love)
        writeLoveGame(folder, adaptersOf(program) / DUSKLINE_LOADABLE, first.file, first.size);
}

void writeGodotBakePlayer(const std::filesystem::path& folder,
                          const std::filesystem::path& program) {
    copyGodotAddOn(folder, adaptersOf(program) / "godot", "duskline_baked");
}

} // namespace duskline
