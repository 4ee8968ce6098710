#include "exchange/import/common/import_log.h"

#include "base/files.h"
#include "base/image_path.h"
#include "base/mention.h"
#include "base/packing.h"
#include "base/text.h"
#include "image/image.h"

#include "exchange/messages.h"
#include <duskline/error.h>

namespace duskline {

namespace fs = std::filesystem;

std::string ImportLog::read(const fs::path& file) {
    files_.insert(toUtf8(file));
    try {
        std::string text = readFile(file, limits::mapFileBytes);
        sources_.push_back(file);
        return text;
    } catch (const Error&) {
        throw Failure(placed(caughtMessage(), file));
    }
}

Message ImportLog::placed(const Message& fault, const fs::path& file) const {
    if (!fault.has(msg::letterCaseDiffers))
        return fault;
    constexpr std::size_t mostTold = 20; // Each costs a second reading of the sources.
    for (auto source = sources_.rbegin(); source != sources_.rend() && notes_.size() < mostTold;
         ++source)
        if (const auto line = lineNaming(readFile(*source, limits::mapFileBytes), toUtf8(file)))
            return msg::atLine(toUtf8(*source), std::to_string(*line), fault);
    return fault;
}

FoundImage ImportLog::findImage(const fs::path& file) {
    const auto [entry, isNew] = images_.try_emplace(toUtf8(file), FoundImage{toUtf8(file)});
    FoundImage& found = entry->second;
    if (!isNew)
        return found;
    const auto isOfType = [&](const char* ending) {
        return equalIgnoringAsciiCase(toUtf8(file.extension()), ending);
    };
    const bool isReadable =
        isOfType(".png") || isOfType(".jpg") || isOfType(".jpeg") || isAsepritePath(found.file);
    // "sheet.pvr.ccz" has two extensions.
    fs::path png = file;
    png.replace_extension(isOfType(".ccz") || isOfType(".gz") ? "" : ".png")
        .replace_extension(".png");
    // A team may keep only the exported PNG under version control.
    std::error_code absent;
    const bool isReplaced = !isReadable || (isAsepritePath(found.file) &&
                                            !fs::exists(file, absent) && fs::exists(png, absent));
    files_.insert(found.file);
    found.file = toUtf8(isReplaced ? png : file);
    if (isReplaced && isReadable)
        note(msg::pngStandsIn(toUtf8(file), inQuotes(toUtf8(png.filename()))));
    files_.insert(found.file);
    try {
        found.size = imageSizeOf(readFile(pathFromUtf8(found.file), limits::imageFileBytes),
                                 pathFromUtf8(found.file));
    } catch (const Error&) {
        found.fault = placed(caughtMessage(), file);
        if (found.fault.has(msg::letterCaseDiffers))
            note(found.fault);
        if (!isReadable && !fs::exists(png, absent)) {
            found.file.clear();
            found.fault = msg::imageFormatUnread(toUtf8(file), inQuotes(toUtf8(png.filename())));
        }
    }
    return found;
}

std::optional<Message> ImportLog::faultIfMissing(const fs::path& file) {
    try {
        if (std::error_code absent; !fs::exists(file, absent))
            read(file);
    } catch (const Error&) {
        return caughtMessage();
    }
    return std::nullopt;
}

void ImportLog::noteWanted(const fs::path& file) {
    files_.insert(toUtf8(file));
}

void ImportLog::note(const Message& message) {
    if (noted_.insert(message.text()).second)
        notes_.push_back(message);
}

void ImportLog::countTiles(std::size_t count, const fs::path& file) {
    tiles_ += count;
    if (tiles_ > limits::tilesPerScene)
        failAt(file, msg::tooManyTiles(std::to_string(limits::tilesPerScene)));
}

FoundImage embeddedImage(std::string_view base64, const fs::path& file) {
    try {
        const SheetImage image = SheetImage::embedded(fromBase64(base64));
        return {image.file, imageSizeOf(*image.data, "<image>"), {}, image.data};
    } catch (const Error&) {
        return {{}, {}, msg::embeddedImageUnread(toUtf8(file), caughtMessage())};
    }
}

fs::path pathFrom(const fs::path& file, std::string written) {
    std::ranges::replace(written, '\\', '/');
    return (file.parent_path() / pathFromUtf8(written)).lexically_normal();
}

} // namespace duskline
