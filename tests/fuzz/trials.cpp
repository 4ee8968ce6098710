#include "tests/fuzz/trials.h"

#include "base/files.h"
#include "exchange/autolight/autolight.h"
#include "exchange/project/level_list.h"
#include "exchange/sync/linking.h"
#include "exchange/sync/sync.h"
#include "frame/checks/asset_problems.h"
#include "frame/evaluation.h"
#include "frame/object_index.h"
#include "frame/queries/light_meter.h"
#include "image/aseprite/document.h"
#include "image/codecs.h"
#include "image/color_table.h"
#include "scene/project_file.h"
#include "scene/scene_file.h"
#include "scene/states/state_overlay.h"

#include <duskline/error.h>
#include <duskline/world.h>

#include <fstream>

#include <unistd.h>

namespace duskline::test {

namespace {

namespace fs = std::filesystem;

const std::string& tinyPng() {
    static const std::string bytes = [] {
        // Ragged columns, so that things are found in it.
        Image image(32, 32);
        for (int y = 0; y < 32; ++y)
            for (int x = 0; x < 32; ++x)
                image.pixel(x, y)[3] = y > x * 7 % 5 && x % 16 < 13 ? 255 : 0;
        return encodePng(image);
    }();
    return bytes;
}

/// A folder with the files that the seeds name.
struct Folder {
    Folder() {
        fs::create_directories(path);
        writeFileAtomically(path / "tiles.png", tinyPng());
        writeFileAtomically(
            path / "tiles.tsx",
            R"(<tileset name="t" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>)");
        writeFileAtomically(path / "game.tiled-project",
                            R"({"propertyTypes": [{"name": "Lamp", "type": "class", "members": [
            {"name": "color", "type": "color", "value": "#ffff3020"}, {"name": "inner", "type": "class", "propertyType": "Lamp", "value": {}}]}]})");
        writeFileAtomically(path / "map-1-2.tmx", R"(<map width="1" height="1"/>)");
        writeFileAtomically(
            path / "thing.tx",
            R"(<template><object name="thing" width="8" height="8"><ellipse/></object></template>)");
    }
    ~Folder() {
        std::error_code stays;
        fs::remove_all(path, stays);
    }
    Folder(const Folder&) = delete;
    Folder& operator=(const Folder&) = delete;

    const fs::path path = fs::temp_directory_path() / ("duskline-fuzz-" + std::to_string(getpid()));
};

fs::path writtenForTrial(const char* name, std::string_view bytes) {
    static const Folder folder;
    std::ofstream(folder.path / name, std::ios::binary) << bytes;
    return folder.path / name;
}

Assets assetsOf(const Scene& scene) {
    Assets assets(FileSource([](const std::string& path) {
        return path.ends_with("tiles.png") ? std::optional(tinyPng()) : std::nullopt;
    }));
    assets.loadFor(scene);
    return assets;
}

/// All that a game and the editor do with a scene, short of GL.
void use(const Scene& scene) {
    const Assets assets = assetsOf(scene);
    (void)allProblems(scene, assets);
    ObjectIndex index;
    for (std::size_t layer = 0; layer < scene.layers.size(); ++layer)
        index.rebuild(scene, assets, layer);
    const FrameRequest request{{{-8, -8}, 1, 64, 64}, scene.startHour(), 1.5, {}, nullptr, &index};
    Frame frame;
    evaluate(scene, assets, request, frame);
    LightMeter().read(scene, assets, request, {10, 10});
}

} // namespace

void tryScene(std::string_view bytes) {
    std::optional<Scene> scene;
    try {
        scene = parseScene(bytes, "/fuzz/scene.dusk", "/fuzz").scene;
    } catch (const Error&) {
        return;
    }
    // What opens must save, open again, and then save the same.
    const std::string saved = formatScene(*scene, "/fuzz/scene.dusk");
    if (formatScene(parseScene(saved, "/fuzz/scene.dusk", "/fuzz").scene, "/fuzz/scene.dusk") !=
        saved)
        throw std::logic_error("a second save differs from the first");
    use(*scene);
    std::vector<StateLevel> levels;
    for (const State& state : scene->states)
        levels.push_back({state.name, 0.75, 1});
    if (!levels.empty())
        use(withStates(*scene, levels));
}

void tryProject(std::string_view bytes) {
    constexpr auto file = "/fuzz/game.duskproject";
    constexpr auto levelText = R"({"format": "duskline", "version": 2,
        "project": {"file": "game.duskproject", "day": "old day", "overrides": [
            {"preset": "Old torch", "set": "fade", "to": 9}, {"light": 1, "set": "glare", "to": 3}]},
        "sheets": {"t": {"images": [{"file": "tiles.png"}], "tile_size": [16, 16], "columns": 2, "count": 4}},
        "layers": [{"name": "Decor", "objects": [{"type": "sprite", "sheet": "t", "frame": 1},
            {"type": "light", "preset": "Old torch"}]}]})";
    std::optional<ProjectData> project;
    try {
        project = parseProject(bytes, file, "/fuzz");
    } catch (const Error&) {
        return;
    }
    const std::string saved = formatProject(*project, file);
    if (formatProject(parseProject(saved, file, "/fuzz"), file) != saved)
        throw std::logic_error("a second save differs from the first");
    for (const LevelEntry& level : project->levels)
        (void)neighboursOf(*project, level, neighbourReach);
    const Scene level = parseScene(levelText, "/fuzz/scene.dusk", "/fuzz", [&](const std::string&) {
                            return project->commons;
                        }).scene;
    use(level);
    tryScene(formatScene(level, "/fuzz/scene.dusk"));
}

void tryWorld(std::string_view bytes) {
    for (const char* name : {"any.world", "any.tiled-project", "any.ldtk"}) {
        // A Tiled project that named a folder above would have the whole disk searched.
        if (name == std::string_view("any.tiled-project") &&
            (bytes.find_first_of("/\\") != std::string_view::npos ||
             bytes.find("..") != std::string_view::npos))
            continue;
        const fs::path source = writtenForTrial(name, bytes);
        const fs::path file = source.parent_path() / "game.duskproject";
        ImportLog log;
        ProjectData project;
        project.sources = {toUtf8(source)};
        project.levels = followedLevels(project, file, findLevels(project.sources, log), log);
        (void)parseProject(formatProject(project, file), file, file.parent_path());
    }
}

void trySavedGame(std::string_view bytes) {
    constexpr auto level = R"({"format": "duskline", "version": 2, "perspective": "three_quarter",
        "sheets": {"t": {"images": [{"file": "tiles.png"}], "tile_size": [16, 16], "columns": 2, "count": 4}},
        "layers": [{"id": 1, "name": "Decor", "objects": [
            {"type": "sprite", "id": 2, "name": "Chest", "sheet": "t", "frame": 1, "effects": [{"type": "vortex"}]},
            {"type": "light", "id": 3, "name": "Torch", "for_each": {"sheet": "t"}},
            {"type": "occluder", "id": 4, "shape": "box"}]}]})";
    World world = World::fromText(level, "scene.dusk", [](const std::string& path) {
        return path.ends_with("tiles.png") ? std::optional(tinyPng()) : std::nullopt;
    });
    try {
        world.restore(bytes);
    } catch (const Error&) {
        return;
    }
    // What has been restored must play, and save as what restores again.
    world.restore(world.save());
    world.setDayLength(0);
    world.advance(0.1);
    (void)world.brightness({10, 10});
}

void tryCube(std::string_view bytes) {
    try {
        if (const Image strip = decodeCube(bytes, "look.cube"); !ColorTable::in(strip))
            throw std::logic_error("what was read is no table");
    } catch (const Error&) {
        return;
    }
}

void tryAseprite(std::string_view bytes) {
    try {
        const aseprite::Document document = aseprite::parse(bytes);
        // A vast blank canvas takes only a few bytes, and would use up the fuzzer's time.
        if (double(document.width) * document.height * double(document.frames.size()) > 1e5)
            return;
        aseprite::flatten(document, document.frames.size());
    } catch (const Error&) {
        return;
    }
    tryImport(bytes, "sheet.aseprite");
}

void tryImport(std::string_view bytes, const char* name) {
    const fs::path file = writtenForTrial(name, bytes);
    const fs::path sceneFile = file.parent_path() / "scene.dusk";
    try {
        ImportLog log;
        const Scene scene =
            file.stem() == "sheet" ? sceneOfSheet(file, log) : sceneOfMap(linkTo(file), log);
        const Scene saved = parseScene(formatScene(scene, sceneFile), sceneFile).scene;
        const Scene inStep = synced(saved, readSources(saved.map, saved.sheets)).scene;
        use(inStep);
        use(withProposal(inStep, proposeLighting(inStep, assetsOf(inStep))));
    } catch (const Error&) {
        return;
    }
}

} // namespace duskline::test
