#include "exchange/export/export.h"

#include "base/files.h"
#include "frame/checks/asset_problems.h"
#include "scene/messages.h"
#include "scene/project/commons.h"
#include "scene/scene_file.h"
#include "scene/walk.h"

namespace duskline {

namespace fs = std::filesystem;

void dropDeparted(Scene& scene) {
    std::set<Id> departed;
    for (const Departure& departure : scene.map ? scene.map->departures : std::vector<Departure>())
        departed.insert(departure.id);
    for (Layer& layer : scene.layers)
        std::erase_if(layer.objects, [&](const Object& object) {
            return !entityOf(object).visible && departed.contains(entityOf(object).id);
        });
}

Scene forGame(Scene scene, const Assets& assets) {
    std::set<std::string> usedSheets;
    std::set<std::pair<std::string, std::size_t>> usedImages;
    forEachObject(scene, [&](Object& object) {
        forEachTileUsedBy(object, scene.sheets,
                          [&](const std::string& sheet, TileId) { usedSheets.insert(sheet); });
        forEachImageUsedBy(object, scene.sheets, [&](const std::string& sheet, std::size_t i) {
            usedImages.emplace(sheet, i);
        });
        auto* sprite = std::get_if<Sprite>(&object);
        if (sprite != nullptr && !sprite->sheet.empty())
            sprite->image.clear();
        if (sprite != nullptr) {
            sprite->normalMap = assets.normalMapOf(sprite->image, sprite->normalMap);
            sprite->emissiveMap = assets.emissiveMapOf(sprite->image, sprite->emissiveMap);
        }
    });
    std::erase_if(scene.sheets,
                  [&](const auto& entry) { return !usedSheets.contains(entry.first); });
    for (auto& [name, shared] : scene.sheets) {
        Sheet sheet = *shared;
        // A game may play any frame of a sprite sheet.
        const bool isWhole =
            sheet.mapId.empty() && std::ranges::all_of(sheet.images, [&](const SheetImage& image) {
                return assets.picture(image.file) != nullptr;
            });
        sheet.source.clear();
        if (!scene.project) // A project's rules may know it by that.
            sheet.mapId.clear();
        for (std::size_t i = 0; i < sheet.images.size(); ++i) {
            SheetImage& image = sheet.images[i];
            if (!isWhole && !usedImages.contains({name, i}))
                image = {};
            image.normalMap = assets.normalMapOf(image.file, image.normalMap);
            image.emissiveMap = assets.emissiveMapOf(image.file, image.emissiveMap);
        }
        shared = Shared(std::move(sheet));
    }
    scene.map.reset();
    return scene;
}

ExportResult exportScene(Scene scene, const fs::path& source, const fs::path& folder,
                         const ExportProgress& progress, Replace replace) {
    const fs::path sceneFile = folder / source.stem().concat(".dusk");
    const std::set<std::string> earlierFiles = filesOfEarlierExport(sceneFile);
    const Ownership ownership(sceneFile, source, replace);
    if (scene.project && !scene.project->commons)
        failAt(source, msg::projectUnread(scene.project->failure));
    dropDeparted(scene);
    // Nothing is written unless every file is there and really is a picture or an effect.
    Assets assets;
    assets.loadFor(scene);
    for (const Problem& problem : assetProblems(scene, assets))
        if (problem.severity == Problem::Severity::Error)
            throw Failure(problem.message);

    Scene exported = forGame(standalone(std::move(scene)), assets);
    const fs::path realFolder = realFolderOf(sceneFile);
    FileCopier(realFolder).copyFilesOf(exported, assets, progress);
    createFolder(folder);
    ownership.claim();
    saveScene(exported, sceneFile, Author::Exporter);
    removeUnusedCopies(earlierFiles, realFolder);
    return {sceneFile, filesNamedBy(exported).size()};
}

} // namespace duskline
