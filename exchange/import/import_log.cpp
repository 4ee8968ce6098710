#include "exchange/import/import_log.h"

#include "base/files.h"
#include "base/mention.h"
#include "base/text.h"
#include "image/image.h"

#include <duskline/error.h>

namespace duskline {

namespace fs = std::filesystem;

namespace {

// Such a path works where the map was made, so the designer needs to be shown where to look.
bool isOfLetterCase(std::string_view fault) {
    return fault.ends_with("the letter case differs)");
}

} // namespace

std::string ImportLog::read(const fs::path& file) {
    files_.insert(toUtf8(file));
    try {
        std::string text = readFile(file, limits::mapFileBytes);
        sources_.push_back(file);
        return text;
    } catch (const Error& error) {
        throw Error((isOfLetterCase(error.what()) ? placeNaming(file) : "") + error.what());
    }
}

std::string ImportLog::placeNaming(const fs::path& file) const {
    constexpr std::size_t mostTold = 20; // Each costs a second reading of the sources.
    for (auto source = sources_.rbegin(); source != sources_.rend() && notes_.size() < mostTold;
         ++source)
        if (const auto line = lineNaming(readFile(*source, limits::mapFileBytes), toUtf8(file)))
            return toUtf8(*source) + ':' + std::to_string(*line) + ": ";
    return {};
}

FoundImage ImportLog::findImage(const fs::path& file) {
    const auto [entry, isNew] = images_.try_emplace(toUtf8(file), FoundImage{toUtf8(file)});
    FoundImage& found = entry->second;
    if (!isNew)
        return found;
    const auto isOfType = [&](const char* ending) {
        return equalIgnoringAsciiCase(toUtf8(file.extension()), ending);
    };
    const bool isReadable = isOfType(".png") || isOfType(".jpg") || isOfType(".jpeg");
    // "sheet.pvr.ccz" has two extensions.
    fs::path png = file;
    png.replace_extension(isOfType(".ccz") || isOfType(".gz") ? "" : ".png")
        .replace_extension(".png");
    found.file = toUtf8(isReadable ? file : png);
    files_.insert(found.file);
    try {
        found.size = imageSizeOf(pathFromUtf8(found.file));
    } catch (const Error& error) {
        found.fault = error.what();
        if (isOfLetterCase(found.fault))
            note(found.fault.insert(0, placeNaming(file)));
        if (std::error_code missing; !isReadable && !fs::exists(png, missing)) {
            found.file.clear();
            found.fault = toUtf8(file) + ": Duskline reads only PNG and JPEG; export it as " +
                          inQuotes(toUtf8(png.filename())) +
                          " in the same folder, and that is used";
        }
    }
    return found;
}

void ImportLog::note(const std::string& message) {
    if (noted_.insert(message).second)
        notes_.push_back(message);
}

void ImportLog::countTiles(std::size_t count, const fs::path& file) {
    tiles_ += count;
    if (tiles_ > limits::tilesPerScene)
        failAt(file,
               "it has more tiles than the limit of " + std::to_string(limits::tilesPerScene));
}

fs::path pathFrom(const fs::path& file, std::string written) {
    std::ranges::replace(written, '\\', '/');
    return (file.parent_path() / pathFromUtf8(written)).lexically_normal();
}

} // namespace duskline
