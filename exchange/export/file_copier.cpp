#include "exchange/export/file_copier.h"

#include "base/files.h"
#include "base/image_path.h"
#include "base/packing.h"
#include "base/text.h"
#include "exchange/export/output_folder.h"
#include "exchange/messages.h"
#include "image/aseprite/document.h"
#include "image/codecs.h"
#include "image/color_table.h"
#include "scene/project_file.h"
#include "scene/scene_file.h"
#include "scene/walk.h"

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
    // Where names are case-blind, a copy that was there may be spelt otherwise.
    const fs::path copy = pathWith(bundle.files.front().first);
    const fs::path there = withLinksFollowed(copy).filename();
    return equalIgnoringAsciiCase(toUtf8(there), toUtf8(copy.filename()))
               ? copy.parent_path() / there
               : copy;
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

} // namespace

std::string FileCopier::copyOf(const std::string& file, const Shared<std::string>& data,
                               bool isEffect) {
    const std::lock_guard lock(mutex_);
    std::string& copy = copies_[file];
    const fs::path path = pathFromUtf8(file);
    if (copy.empty())
        copy = toUtf8(data ? copyInto(folder_, "embedded", bundleOfImage(*data, path))
                           : copyInto(folder_, portableName(toUtf8(path.stem())),
                                      readBundle(path, isEffect)));
    return copy;
}

void FileCopier::copyFilesOf(Scene& scene, const Assets& assets, const ExportProgress& progress) {
    const std::set<std::string> sources = filesNamedBy(scene);
    for (const std::string& file : sources)
        if (!assets.errorOf(file).empty())
            throw Failure(assets.errorOf(file));
    std::map<std::string, Shared<std::string>> embedded;
    for (const auto& [name, sheet] : scene.sheets)
        for (const SheetImage& image : sheet->images)
            embedded[image.file] = image.data;
    std::map<std::string, std::string> copies;
    for (const std::string& file : sources) {
        if (progress)
            progress(copies.size(), sources.size());
        copies[file] = copyOf(file, embedded[file], assets.effect(file) != nullptr);
    }
    if (progress && !sources.empty())
        progress(sources.size(), sources.size()); // The last chance to cancel.
    renameFiles(scene, copies);
}

Scene filesCarrierOf(const Commons& commons) {
    Scene scene;
    scene.presets = commons.presets;
    scene.layers.emplace_back().objects = commons.rules;
    scene.states = commons.states;
    return scene;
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

std::set<std::string> filesNamedBy(const Commons& commons) {
    return filesNamedBy(filesCarrierOf(commons));
}

std::set<std::string> filesOfEarlierExport(const fs::path& sceneFile) {
    if (!isPresent(sceneFile))
        return {};
    const std::optional<Needs> earlier = needsOf(sceneFile);
    if (!earlier || earlier->author != Author::Exporter)
        failAt(sceneFile, msg::notFromExport());
    return earlier->files;
}

void removeUnusedCopies(std::set<std::string> files, const fs::path& folder) {
    std::error_code error;
    // A project is far quicker to read than its scenes, and may account for them all.
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        try {
            if (isProjectPath(entry.path()))
                for (const std::string& used : filesNamedBy(*loadProject(entry.path()).commons))
                    files.erase(used);
        } catch (const Error&) {
            return;
        }
    }
    files.erase("");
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

} // namespace duskline
