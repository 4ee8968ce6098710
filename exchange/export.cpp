#include "exchange/export.h"

#include "base/files.h"
#include "base/limits.h"
#include "image/image.h"
#include "scene/scene_file.h"
#include "scene/walk.h"

#include <duskline/error.h>

#include <zlib.h>

#include <map>
#include <set>

namespace duskline {

namespace fs = std::filesystem;

namespace {

constexpr std::string_view imageFolder = "images";

/// Such as "-1c291ca3".
std::string checksumSuffix(std::string_view bytes) {
    const uLong sum = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    std::string suffix = "-";
    for (int shift = 28; shift >= 0; shift -= 4)
        suffix += "0123456789abcdef"[(sum >> shift) & 15U];
    return suffix;
}

std::set<std::string> filesNamedBy(const Scene& scene) {
    std::set<std::string> files;
    forEachImagePath(scene, [&](Id, ConstRecord, const Property&, const std::string& path) {
        files.insert(path);
    });
    return files;
}

void createFolder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error)
        failAt(folder, "the folder cannot be made: " + error.message());
}

bool isPresent(const fs::path& file) {
    std::error_code error;
    return fs::exists(fs::symlink_status(file, error));
}

std::optional<SceneFile> tryToLoad(const fs::path& file) {
    try {
        return loadScene(file);
    } catch (const Error&) {
        return std::nullopt;
    }
}

/// The files that the export being replaced names.
std::set<std::string> filesOfEarlierExport(const fs::path& sceneFile) {
    if (!isPresent(sceneFile))
        return {};
    const std::optional<SceneFile> earlier = tryToLoad(sceneFile);
    if (!earlier || earlier->author != Author::Exporter)
        failAt(sceneFile, "is not from an export, so it is not overwritten; export to another "
                          "folder, or move that file away");
    return filesNamedBy(earlier->scene);
}

fs::path copyImage(const fs::path& source, const fs::path& folder) {
    const std::string bytes = readFile(source, limits::imageFileBytes);
    const std::string suffix = checksumSuffix(bytes);
    std::string stem = toUtf8(source.stem());
    if (!stem.ends_with(suffix))
        stem += suffix;
    fs::path copy = folder / pathFromUtf8(stem + (bytes.starts_with("\x89PNG") ? ".png" : ".jpg"));
    if (!isPresent(copy)) {
        createFolder(folder);
        writeFileAtomically(copy, bytes);
    } else if (readFile(copy, limits::imageFileBytes) != bytes) {
        failAt(copy, "was changed after it was exported, so it is not overwritten; move it away");
    }
    return copy;
}

// Removes those of `files` that are unchanged copies and that no scene in the folder names.
void removeUnusedCopies(std::set<std::string> files, const fs::path& folder) {
    std::error_code error;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder, error)) {
        if (files.empty() || entry.path().extension() != ".dusk")
            continue;
        const std::optional<SceneFile> neighbour = tryToLoad(entry.path());
        if (!neighbour)
            return; // It may need any of them.
        for (const std::string& used : filesNamedBy(neighbour->scene))
            files.erase(used);
    }
    for (const std::string& name : files) {
        const fs::path file = pathFromUtf8(name);
        if (!error && file.parent_path() == folder / imageFolder && fs::is_regular_file(file) &&
            toUtf8(file.stem()).ends_with(checksumSuffix(readFile(file, limits::imageFileBytes))))
            fs::remove(file, error);
    }
}

} // namespace

ExportResult exportScene(const Scene& scene, const fs::path& name, const fs::path& folder) {
    const fs::path sceneFile = folder / fs::path(name).concat(".dusk");
    const std::set<std::string> earlierFiles = filesOfEarlierExport(sceneFile);
    const std::set<std::string> sources = filesNamedBy(scene);
    // Nothing is written unless every file is there and really is a picture.
    for (const std::string& source : sources)
        loadImage(pathFromUtf8(source));

    createFolder(folder);
    const fs::path realFolder = realFolderOf(sceneFile);
    std::map<std::string, std::string> copies;
    for (const std::string& source : sources)
        copies[source] = toUtf8(copyImage(pathFromUtf8(source), realFolder / imageFolder));

    Scene exported = scene;
    forEachImagePath(exported, [&](Id, Record record, const Property& row,
                                   const std::string& path) { record.set(row, copies.at(path)); });
    saveScene(exported, sceneFile, Author::Exporter);
    removeUnusedCopies(earlierFiles, realFolder);
    return {sceneFile, filesNamedBy(exported).size()};
}

} // namespace duskline
