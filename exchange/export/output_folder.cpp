#include "exchange/export/output_folder.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/packing.h"
#include "base/text.h"
#include "exchange/messages.h"
#include <random>

namespace duskline {

namespace fs = std::filesystem;

namespace {

std::string absoluteMarkOf(const fs::path& scene) {
    return "absolute" + checksumSuffix(toUtf8(scene));
}

/// The part of a file's path that it does not share with a folder.
fs::path pathApartFrom(const fs::path& file, const fs::path& folder) {
    fs::path rest;
    for (auto part = std::ranges::mismatch(file, folder).in1; part != file.end(); ++part)
        rest /= *part;
    return rest;
}

/// Whether the note's scene is still there, under another of the folders that hold the output.
bool isOwnerElsewhere(const std::string& note, const fs::path& rest, fs::path folder) {
    for (; folder.has_relative_path(); folder = folder.parent_path())
        if (note.find(absoluteMarkOf(folder / rest)) != std::string::npos &&
            isPresent(folder / rest))
            return true;
    return false;
}

} // namespace

Ownership::Ownership(const fs::path& output, const fs::path& scene, Replace replace)
    : note_(output.parent_path() / ".duskline" / fs::path(output.filename()).concat(".from")) {
    const fs::path real = withLinksFollowed(scene);
    const fs::path folder = realFolderOf(output);
    const fs::path rest = pathApartFrom(real, folder);
    // The one holds when both have moved together, and the other when only the output has.
    const std::string relative = "relative" + checksumSuffix(toUtf8(rest));
    const std::string absolute = absoluteMarkOf(real);
    const std::string shown = toUtf8(real.parent_path().filename() / real.filename());
    text_ = shown + '\n' + relative + '\n' + absolute + '\n';
    if (replace == Replace::AnyScenes || !isPresent(output) || !isPresent(note_))
        return;
    const std::string earlier = readFile(note_, limits::effectFileBytes);
    if (earlier.find(absolute) != std::string::npos)
        return;
    if (earlier.find(relative) == std::string::npos || isOwnerElsewhere(earlier, rest, folder)) {
        const std::string owner = earlier.substr(0, earlier.find_first_of("\r\n"));
        throw OutputTaken(msg::outputTaken(toUtf8(output), inQuotes(owner)), owner);
    }
    text_.clear(); // Teammates share the note, and need not take turns to change it.
}

void Ownership::claim() const {
    if (text_.empty())
        return;
    createFolder(note_.parent_path());
    writeFileAtomically(note_, text_);
}

void createFolder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error)
        failAt(folder, msg::folderNotMade(error.message()));
}

void copyIfDifferent(const fs::path& from, const fs::path& to) {
    const std::string bytes = readFile(from, limits::imageFileBytes);
    createFolder(to.parent_path());
    if (!isPresent(to) || readFile(to, limits::imageFileBytes) != bytes)
        writeFileAtomically(to, bytes);
}

void copyFolder(const fs::path& from, const fs::path& to) {
    if (!isPresent(from))
        failAt(from, msg::adapterMissing());
    for (const auto& entry : fs::recursive_directory_iterator(from))
        if (!entry.is_directory())
            copyIfDifferent(entry, to / entry.path().lexically_relative(from));
}

TemporaryFolder::TemporaryFolder() {
    std::random_device random;
    do {
        path_ = fs::temp_directory_path() / ("duskline-" + std::to_string(random()));
    } while (!fs::create_directory(path_));
    fs::permissions(path_, fs::perms::owner_all);
}

TemporaryFolder::~TemporaryFolder() {
    std::error_code stays;
    fs::remove_all(path_, stays);
}

bool isPresent(const fs::path& file) {
    std::error_code error;
    return fs::exists(fs::symlink_status(file, error));
}

bool writeUnlessThere(const fs::path& file, std::string_view bytes) {
    const bool isNew = !isPresent(file);
    if (isNew)
        writeFileAtomically(file, bytes);
    else if (readFile(file, limits::imageFileBytes) != bytes)
        failAt(file, msg::outputChanged());
    return isNew;
}

} // namespace duskline
