#include "exchange/import/sheets/sheet_file.h"

#include "base/files.h"
#include "base/image_path.h"
#include "base/text.h"
#include "exchange/import/common/grid_builder.h"
#include "exchange/import/common/sheet_namer.h"
#include "exchange/import/sheets/frames.h"

#include <duskline/error.h>

#include "base/polygon_union.h"
#include "exchange/messages.h"
#include "scene/property.h"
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

/// Its frames are the tiles of a grid.
Sheet readAsepriteSheet(const std::filesystem::path& file, ImportLog& log) {
    const std::string bytes = log.read(file);
    aseprite::Document document;
    try {
        document = aseprite::parse(bytes);
    } catch (const Error&) {
        failAt(file, caughtMessage());
    }
    Sheet sheet;
    sheet.source = toUtf8(file);
    sheet.images.push_back({sheet.source + std::string(allFramesSuffix)});
    sheet.tileSize = {double(document.width), double(document.height)};
    sheet.count = TileId(document.frames.size());
    sheet.columns = TileId(columnsFor(document, sheet.count));
    if (document.width > limits::imageSide ||
        (sheet.count + sheet.columns - 1) / sheet.columns * unsigned(document.height) >
            limits::imageSide)
        failAt(file, msg::framesTooLarge(std::to_string(limits::imageSide)));
    FrameList list;
    for (const aseprite::Frame& frame : document.frames) {
        Tile& tile = list.frames.emplace_back();
        tile.pivot = frame.pivot ? sheets::pivotAt(*frame.pivot / sheet.tileSize) : std::nullopt;
        sheet.add(TileId(list.seconds.size()), tile);
        list.seconds.push_back(frame.seconds);
    }
    Message doubt;
    list.animations = sheets::animationsOfTags(list.frames, document.tags, doubt);
    addAnimations(sheet, list);
    return sheet;
}

} // namespace

std::optional<Rings> sheets::outlineOfMesh(const Ring& vertices,
                                           const std::vector<double>& triangles) {
    if (triangles.size() % 3 != 0 || triangles.size() > 3 * limits::trianglesPerFrame)
        return std::nullopt;
    Rings pieces(triangles.size() / 3);
    for (std::size_t i = 0; i < triangles.size(); ++i) {
        if (triangles[i] < 0 || triangles[i] >= double(vertices.size()))
            return std::nullopt;
        pieces[i / 3].push_back(vertices[std::size_t(triangles[i])]);
    }
    Rings outline;
    for (const Rings& island : unionOf(pieces))
        outline.insert(outline.end(), island.begin(), island.end());
    return pointCount(outline) <= limits::pointsPerShape ? std::optional(outline) : std::nullopt;
}

std::optional<Vec2> sheets::pivotAt(Vec2 share) {
    constexpr Range valid{-furthestPivot, furthestPivot};
    share = tidy(Vec2{valid.clamp(share.x), valid.clamp(share.y)});
    return share != Vec2{0.5, 0.5} ? std::optional(share) : std::nullopt;
}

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
    if (isAsepritePath(toUtf8(file)))
        return readAsepriteSheet(file, log);
    FrameList list = equalIgnoringAsciiCase(toUtf8(file.extension()), ".plist")
                         ? sheets::readPlist(log.read(file), file)
                         : sheets::readJsonFrames(file, log);
    if (list.frames.empty())
        failAt(file, msg::noFrames());

    Sheet sheet;
    sheet.source = toUtf8(file);
    for (const auto& [written, scale] : list.pages) {
        std::filesystem::path image =
            pathFrom(file, written.empty() ? toUtf8(file.stem()) + ".png" : written);
        // Aseprite may write the whole path on the machine that exported it.
        if (std::error_code error; !std::filesystem::exists(image, error))
            if (const auto beside = file.parent_path() / image.filename();
                std::filesystem::exists(beside, error))
                image = beside;
        const FoundImage found = log.findImage(image);
        if (!found.size)
            throw Failure(found.fault);
        sheet.images.push_back(
            {.file = found.file, .premultiplied = list.premultiplied, .scale = scale});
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
