#include "exchange/export/export.h"

#include "base/files.h"
#include "base/image_path.h"
#include "base/limits.h"
#include "base/packing.h"
#include "base/text.h"
#include "exchange/export/output_folder.h"
#include "frame/assets/assets.h"
#include "frame/checks/asset_problems.h"
#include "image/aseprite/document.h"
#include "image/codecs.h"
#include "image/color_table.h"
#include "scene/scene_file.h"
#include "scene/walk.h"

#include <duskline/error.h>

#include "exchange/messages.h"
#include <map>
#include <set>

namespace duskline {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view imageFolder = "images";
constexpr std::string_view effectFolder = "effects";

template <class SceneOrObject>
void addFilesOf(const SceneOrObject& root, std::set<std::string>& files) {
    forEachPath(root, [&](Id, ConstRecord, const Property&, const std::string& path) {
        if (!path.starts_with(builtInPrefix))
            files.insert(path);
    });
}

std::set<std::string> filesNamedBy(const Scene& scene) {
    std::set<std::string> files;
    addFilesOf(scene, files);
    for (const auto& [name, sheet] : scene.sheets)
        for (const SheetImage& image : sheet->images)
            files.insert({image.file, image.normalMap, image.emissiveMap});
    files.erase("");
    return files;
}

struct Needs {
    std::set<std::string> files;
    Author author = Author::Designer;
};

/// Nothing if it cannot be read as a scene.
std::optional<Needs> needsOf(const fs::path& file) {
    try {
        Needs needs;
        const SceneFile rest =
            scanScene(readFile(file, limits::sceneFileBytes), file,
                      [&](const Object& object) { addFilesOf(object, needs.files); });
        needs.files.merge(filesNamedBy(rest.scene));
        needs.author = rest.author;
        return needs;
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// The files that the export being replaced names.
std::set<std::string> filesOfEarlierExport(const fs::path& sceneFile) {
    if (!isPresent(sceneFile))
        return {};
    const std::optional<Needs> earlier = needsOf(sceneFile);
    if (!earlier || earlier->author != Author::Exporter)
        failAt(sceneFile, msg::notFromExport());
    return earlier->files;
}

/// An image, or an effect's two files: what is copied under one name.
struct Bundle {
    std::string_view folder;
    std::vector<std::pair<std::string_view, std::string>> files; ///< Extension, bytes.

    [[nodiscard]] std::string suffix() const {
        return checksumSuffix(files.size() == 1 ? files[0].second
                                                : files[0].second + files[1].second);
    }
};

/// A game gets only PNG and JPEG.
Bundle bundleOfImage(std::string bytes, const fs::path& file) {
    if (aseprite::isAseprite(bytes) || isCubePath(file))
        bytes = encodePng(decodeImage(bytes, file));
    const std::string_view extension = bytes.starts_with("\x89PNG") ? ".png" : ".jpg";
    return {imageFolder, {{extension, std::move(bytes)}}};
}

Bundle readBundle(const fs::path& file, bool isEffect) {
    if (isEffect)
        return {
            effectFolder,
            {{".effect", readFile(file, limits::effectFileBytes)},
             {".glsl", readFile(EffectDefinition::shaderBeside(file), limits::effectFileBytes)}}};
    return bundleOfImage(readFile(pathFromUtf8(fileOfImage(toUtf8(file))), limits::imageFileBytes),
                         file);
}

/// Returns the path that the exported scene is to name.
fs::path copyInto(const fs::path& folder, std::string stem, const Bundle& bundle) {
    if (const std::string suffix = bundle.suffix(); !stem.ends_with(suffix))
        stem += suffix;
    const auto pathWith = [&](std::string_view extension) {
        return folder / bundle.folder / pathFromUtf8(stem + std::string(extension));
    };
    createFolder(folder / bundle.folder);
    for (const auto& [extension, bytes] : bundle.files)
        writeUnlessThere(pathWith(extension), bytes);
    return pathWith(bundle.files.front().first);
}

void removeIfUnchangedCopy(const fs::path& file, const fs::path& folder) {
    const bool isEffect = file.parent_path() == folder / effectFolder;
    const fs::path shader = EffectDefinition::shaderBeside(file);
    const bool isWhole = isPresent(file) && (isEffect ? isPresent(shader)
                                                      : file.parent_path() == folder / imageFolder);
    if (!isWhole || !toUtf8(file.stem()).ends_with(readBundle(file, isEffect).suffix()))
        return;
    std::error_code stays; // A copy that is left over does no harm.
    fs::remove(file, stays);
    if (isEffect)
        fs::remove(shader, stays);
}

/// What has left the map is kept for the designer's sake, and a game should not find it.
void dropDeparted(Scene& scene) {
    std::set<Id> departed;
    for (const Departure& departure : scene.map ? scene.map->departures : std::vector<Departure>())
        departed.insert(departure.id);
    for (Layer& layer : scene.layers)
        std::erase_if(layer.objects, [&](const Object& object) {
            return !entityOf(object).visible && departed.contains(entityOf(object).id);
        });
}

/// What a game needs of a scene: no links, and only the sheets and images in use. Copies get new
/// names, so maps that were found by name must now be named.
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

void renameFiles(Scene& scene, const std::map<std::string, std::string>& copies) {
    forEachPath(scene, [&](Id, Record record, const Property& row, const std::string& path) {
        if (copies.contains(path))
            record.set(row, copies.at(path));
    });
    for (auto& [name, shared] : scene.sheets) {
        Sheet sheet = *shared;
        for (SheetImage& image : sheet.images) {
            image.data = {};
            for (std::string* path : {&image.file, &image.normalMap, &image.emissiveMap})
                *path = path->empty() ? "" : copies.at(*path);
        }
        shared = Shared(std::move(sheet));
    }
}

// Removes those of `files` that are unchanged copies and that no scene in the folder names.
void removeUnusedCopies(std::set<std::string> files, const fs::path& folder) {
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        if (files.empty() || !equalIgnoringAsciiCase(toUtf8(entry.path().extension()), ".dusk"))
            continue;
        const std::optional<Needs> neighbour = needsOf(entry.path());
        if (!neighbour)
            return; // It may need any of them.
        for (const std::string& used : neighbour->files)
            files.erase(used);
    }
    if (!error)
        for (const std::string& name : files)
            removeIfUnchangedCopy(pathFromUtf8(name), folder);
}

} // namespace

ExportResult exportScene(Scene scene, const fs::path& source, const fs::path& folder,
                         const ExportProgress& progress, Replace replace) {
    const fs::path sceneFile = folder / source.stem().concat(".dusk");
    const std::set<std::string> earlierFiles = filesOfEarlierExport(sceneFile);
    const Ownership ownership(sceneFile, source, replace);
    dropDeparted(scene);
    // Nothing is written unless every file is there and really is a picture or an effect.
    Assets assets;
    assets.loadFor(scene);
    for (const Problem& problem : assetProblems(scene, assets))
        if (problem.severity == Problem::Severity::Error)
            throw Failure(problem.message);

    Scene exported = forGame(std::move(scene), assets);
    for (const std::string& file : filesNamedBy(exported))
        if (!assets.errorOf(file).empty())
            throw Failure(assets.errorOf(file));

    createFolder(folder);
    const fs::path realFolder = realFolderOf(sceneFile);
    std::map<std::string, std::string> copies;
    const std::set<std::string> sources = filesNamedBy(exported);
    std::map<std::string, Shared<std::string>> embedded;
    for (const auto& [name, sheet] : exported.sheets)
        for (const SheetImage& image : sheet->images)
            embedded[image.file] = image.data;
    for (const std::string& file : sources) {
        if (progress)
            progress(copies.size(), sources.size());
        const Shared<std::string>& data = embedded[file];
        const fs::path path = pathFromUtf8(file);
        copies[file] = toUtf8(data ? copyInto(realFolder, "embedded", bundleOfImage(*data, path))
                                   : copyInto(realFolder, toUtf8(path.stem()),
                                              readBundle(path, assets.effect(file) != nullptr)));
    }
    if (progress && !sources.empty())
        progress(sources.size(), sources.size()); // The last chance to cancel.
    renameFiles(exported, copies);
    ownership.claim();
    saveScene(exported, sceneFile, Author::Exporter);
    removeUnusedCopies(earlierFiles, realFolder);
    return {sceneFile, filesNamedBy(exported).size()};
}

} // namespace duskline
