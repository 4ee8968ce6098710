#include "base/files.h"
#include "base/text.h"
#include "exchange/import/sheets/frames.h"
#include "scene/file/json_cursor.h"

#include "exchange/messages.h"
#include <list>

namespace duskline::sheets {

namespace {

constexpr Range anySide{0, limits::imageSide};
constexpr Range anyPlace{-limits::coordinate, limits::coordinate};
constexpr Range anyFrame{0, 65535};

Vec2 pairIn(const JsonCursor& at, std::string_view x, std::string_view y, Range valid = anySide) {
    return {std::round(at.require(x).toNumber(valid)), std::round(at.require(y).toNumber(valid))};
}

/// Aseprite's tags count frames as the file lists them, and a parsed object has lost that order.
std::vector<std::string> frameNamesInOrder(std::string_view text) {
    std::vector<std::string> names;
    bool isInFrames = false;
    std::ignore = Json::parse(text, [&](int depth, Json::parse_event_t event, const Json& parsed) {
        if (event == Json::parse_event_t::key && depth == 1)
            isInFrames = parsed == "frames";
        else if (event == Json::parse_event_t::key && depth == 2 && isInFrames)
            names.push_back(parsed.get<std::string>());
        return depth < 2;
    });
    return names;
}

Rings readMesh(const JsonCursor& frame) {
    Ring vertices;
    frame.require("verticesUV").forEachElement([&](const JsonCursor& vertex) {
        vertices.push_back(vertex.toPoint(anyPlace));
    });
    std::vector<double> indices;
    frame.forEachIn("triangles", [&](const JsonCursor& triangle) {
        std::ranges::copy(triangle.toNumbers(anySide, {3}), std::back_inserter(indices));
    });
    std::optional<Rings> outline = outlineOfMesh(vertices, indices);
    if (!outline)
        frame.fail(msg::badMesh(std::to_string(limits::trianglesPerFrame)));
    return std::move(*outline);
}

void addFrame(FrameList& list, std::string name, const JsonCursor& at) {
    const JsonCursor box = at.require("frame");
    Vec2 corner = pairIn(box, "x", "y");
    Vec2 size = pairIn(box, "w", "h");
    Vec2 offset;
    if (const std::optional<JsonCursor> kept = at.given("spriteSourceSize")) {
        offset = pairIn(*kept, "x", "y", {-anySide.max, anySide.max});
        // Aseprite counts its inner padding as part of the frame.
        const Vec2 padding = (size - pairIn(*kept, "w", "h")) / 2;
        if (padding.x > 0 && padding.x == padding.y && padding.x == std::floor(padding.x)) {
            corner = corner + padding;
            size = size - padding * 2;
        }
    }
    Tile tile = frameAt(std::move(name), corner, size, at.boolOr("rotated", false));
    tile.image = list.pages.size() - 1;
    if (const std::optional<JsonCursor> whole = at.given("sourceSize")) {
        tile.size = pairIn(*whole, "w", "h");
        tile.offset = offset;
    }
    for (const char* key : {"pivot", "anchor"}) // PixiJS's name for it.
        if (const std::optional<JsonCursor> pivot = at.given(key))
            tile.pivot =
                pivotAt({pivot->numberOr("x", anyPlace, 0.5), pivot->numberOr("y", anyPlace, 0.5)});
    if (at.given("triangles"))
        tile.mask = readMesh(at);
    list.frames.push_back(std::move(tile));
    if (const std::optional<JsonCursor> duration = at.given("duration"))
        list.seconds.push_back(duration->toNumber({0, 1e10}) / 1000);
}

void addFrames(FrameList& list, const JsonCursor& frames, std::string_view text) {
    if (frames.json().is_object())
        for (const std::string& name : frameNamesInOrder(text))
            addFrame(list, name, frames.require(name));
    else
        frames.forEachElement(
            [&](const JsonCursor& at) { addFrame(list, at.textOr("filename"), at); });
}

aseprite::Tag readTag(const JsonCursor& tag) {
    const auto last = std::size_t(tag.require("to").toWhole(anyFrame));
    const std::string direction = tag.textOr("direction");
    return {tag.textOr("name"), std::size_t(tag.require("from").toWhole({0, double(last)})), last,
            direction.ends_with("reverse"), direction.starts_with("pingpong")};
}

FrameList::Page readPage(const std::optional<JsonCursor>& at) {
    FrameList::Page page{at ? at->textOr("image") : ""};
    if (const std::optional<JsonCursor> scale = at ? at->given("scale") : std::nullopt) {
        constexpr Range scales{1 / limits::sheetScale, limits::sheetScale};
        page.scale = scale->json().is_string() ? parseNumber(scale->toText()).value_or(0)
                                               : scale->toNumber(scales);
        if (!scales.contains(page.scale))
            scale->failExpecting(
                msg::aNumberInRange(formatNumber(scales.min), formatNumber(scales.max)));
    }
    return page;
}

/// Aseprite keeps a pivot on a slice, from a frame on. The first slice that has one counts.
void addPivotsOfSlices(std::span<Tile> frames, const JsonCursor& meta) {
    std::map<std::size_t, Vec2> pivots;
    meta.forEachIn("slices", [&](const JsonCursor& slice) {
        if (pivots.empty())
            slice.forEachIn("keys", [&](const JsonCursor& key) {
                if (const std::optional<JsonCursor> pivot = key.given("pivot"))
                    pivots[std::size_t(key.numberOr("frame", anyFrame, 0))] =
                        pairIn(key.require("bounds"), "x", "y", anyPlace) +
                        pairIn(*pivot, "x", "y", anyPlace);
            });
    });
    for (std::size_t i = 0; i < frames.size(); ++i) {
        const auto after = pivots.upper_bound(frameNumberOf(frames[i].name).value_or(i));
        if (const Vec2 size = frames[i].size.value_or(frames[i].area.value().size());
            after != pivots.begin() && size.x * size.y > 0)
            frames[i].pivot = pivotAt(std::prev(after)->second / size);
    }
}

/// One JSON file of a sheet.
struct Part {
    Part(const std::filesystem::path& file, ImportLog& log)
        : text(log.read(file)), source{text, file}, json(parseJson(text, file)) {}
    Part(const Part&) = delete;
    Part& operator=(const Part&) = delete;

    std::string text;
    JsonCursor::Source source;
    Json json;
    JsonCursor root{json, source};
};

void addPages(FrameList& list, const Part& part) {
    const std::optional<JsonCursor> meta = part.root.given("meta");
    const std::size_t firstFrame = list.frames.size();
    const auto add = [&](const std::optional<JsonCursor>& page, const JsonCursor& holder) {
        std::string& image = list.pages.emplace_back(readPage(page)).image;
        image = toUtf8(pathFrom(part.source.file,
                                image.empty() ? toUtf8(part.source.file.stem()) + ".png" : image));
        addFrames(list, holder.require("frames"), part.text);
    };
    // Phaser's packs list several images.
    const std::size_t firstPage = list.pages.size();
    part.root.forEachIn("textures", [&](const JsonCursor& page) { add(page, page); });
    if (list.pages.size() == firstPage)
        add(meta, part.root);
    if (meta)
        addPivotsOfSlices(std::span(list.frames).subspan(firstFrame), *meta);
}

void addNamedAnimations(FrameList& list, const std::list<Part>& parts) {
    std::map<std::string_view, TileId> ids;
    for (std::size_t i = 0; i < list.frames.size(); ++i)
        ids.emplace(list.frames[i].name, TileId(i));
    std::set<std::string> added;
    for (const Part& part : parts) {
        const std::optional<JsonCursor> animations = part.root.given("animations");
        if (!animations)
            continue;
        animations->forEachMember([&](const std::string& name, const JsonCursor& frames) {
            if (!added.insert(name).second)
                return;
            list.animations.push_back({name, {}});
            frames.forEachElement([&](const JsonCursor& frame) {
                if (!ids.contains(frame.toText()))
                    frame.fail(msg::sheetLacksFrame(inQuotes(frame.toText())));
                list.animations.back().frames.push_back(ids.at(frame.toText()));
            });
        });
    }
}

} // namespace

FrameList readJsonFrames(const std::filesystem::path& file, ImportLog& log) {
    FrameList list;
    std::list<Part> parts;
    parts.emplace_back(file, log);
    std::set<std::filesystem::path> seen{file};
    for (const Part& part : parts) { // It grows on the way.
        addPages(list, part);
        if (const std::optional<JsonCursor> meta = part.root.given("meta"))
            meta->forEachIn("related_multi_packs", [&](const JsonCursor& name) {
                if (const auto other = withLinksFollowed(pathFrom(part.source.file, name.toText()));
                    seen.insert(other).second)
                    parts.emplace_back(other, log);
            });
    }

    std::vector<aseprite::Tag> tags;
    if (const std::optional<JsonCursor> meta = parts.front().root.given("meta"))
        meta->forEachIn("frameTags", [&](const JsonCursor& tag) { tags.push_back(readTag(tag)); });
    Message doubt;
    list.animations = animationsOfTags(list.frames, tags, doubt);
    if (!doubt.empty())
        log.note(msg::about(toUtf8(file), doubt));
    addNamedAnimations(list, parts);
    return list;
}

} // namespace duskline::sheets
