#include "exchange/sheets/sheet_file.h"

#include "base/files.h"
#include "base/text.h"
#include "exchange/import/sheet_namer.h"
#include "exchange/sheets/frames.h"

#include <duskline/error.h>

#include <numeric>

namespace duskline {

namespace {

using sheets::FrameList;

/// "walk_01.png" and "walk_02.png" make "walk".
std::vector<FrameList::Animation> numberedRuns(const std::vector<Tile>& frames) {
    std::map<std::string, std::map<double, TileId>> runs;
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const std::string name = frames[i].name.substr(0, frames[i].name.rfind('.'));
        const std::size_t digits = name.find_last_not_of("0123456789") + 1;
        const std::string stem = name.substr(0, digits);
        if (const std::optional<double> number = parseNumber(name.substr(digits)))
            runs[stem.substr(0, stem.find_last_not_of("_- /.") + 1)].emplace(*number, TileId(i));
    }
    std::vector<FrameList::Animation> animations;
    for (const auto& [name, run] : runs) {
        if (run.size() < 2)
            continue;
        animations.push_back({name.empty() ? "all" : name, {}});
        for (const auto& [number, id] : run)
            animations.back().frames.push_back(id);
    }
    return animations;
}

void addAnimations(Sheet& sheet, FrameList& list) {
    constexpr double usualSeconds = 1.0 / 12;
    const bool isTimed = list.seconds.size() == list.frames.size();
    if (list.animations.empty() && isTimed && list.frames.size() > 1) {
        list.animations.push_back({"all", std::vector<TileId>(list.frames.size())});
        std::iota(list.animations[0].frames.begin(), list.animations[0].frames.end(), TileId{0});
    } else if (list.animations.empty()) {
        list.animations = numberedRuns(list.frames);
    }
    auto id = TileId(list.frames.size());
    for (const FrameList::Animation& animation : list.animations) {
        Tile tile;
        tile.name = freeName(animation.name,
                             [&](const std::string& n) { return sheet.find(n).has_value(); });
        for (const TileId frame : animation.frames)
            tile.animation.push_back({frame, isTimed ? list.seconds[frame] : usualSeconds});
        if (!tile.animation.empty())
            sheet.add(id++, std::move(tile));
    }
}

} // namespace

Tile sheets::frameAt(std::string name, Vec2 corner, Vec2 size, bool rotated) {
    const auto whole = [](Vec2 v) {
        return Vec2{std::round(std::max(v.x, 0.0)), std::round(std::max(v.y, 0.0))};
    };
    Tile tile;
    tile.name = std::move(name);
    tile.rotated = rotated;
    tile.area = Rect{{}, whole(rotated ? Vec2{size.y, size.x} : size)}.moved(whole(corner));
    return tile;
}

Sheet readSheetFile(const std::filesystem::path& file, ImportLog& log) {
    const std::string text = log.read(file);
    FrameList list = equalIgnoringAsciiCase(toUtf8(file.extension()), ".plist")
                         ? sheets::readPlist(text, file)
                         : sheets::readJsonFrames(text, file);
    if (list.frames.empty())
        failAt(file, "has no frames");
    if (list.hasPolygons)
        log.note(toUtf8(file) +
                 ": its frames are packed as polygons, so a neighbour may show in one; "
                 "pack them as rectangles");

    Sheet sheet;
    sheet.source = toUtf8(file);
    for (const std::string& written : list.images) {
        std::filesystem::path image =
            pathFrom(file, written.empty() ? toUtf8(file.stem()) + ".png" : written);
        // Aseprite may write the whole path on the machine that exported it.
        if (std::error_code error; !std::filesystem::exists(image, error))
            if (const auto beside = file.parent_path() / image.filename();
                std::filesystem::exists(beside, error))
                image = beside;
        const FoundImage found = log.findImage(image);
        if (!found.size)
            throw Error(found.fault);
        sheet.images.push_back({.file = found.file, .premultiplied = list.premultiplied});
    }
    for (std::size_t i = 0; i < list.frames.size(); ++i) {
        Tile tile = list.frames[i];
        if (tile.offset == Vec2() && !tile.rotated && tile.size == tile.area.value().size())
            tile.size.reset();
        sheet.add(TileId(i), std::move(tile));
    }
    addAnimations(sheet, list);
    return sheet;
}

} // namespace duskline
