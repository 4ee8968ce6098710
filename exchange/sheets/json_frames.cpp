#include "base/text.h"
#include "exchange/sheets/frames.h"
#include "scene/file/json_cursor.h"

namespace duskline::sheets {

namespace {

constexpr Range anySide{0, limits::imageSide};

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
    tile.image = list.images.size() - 1;
    if (const std::optional<JsonCursor> whole = at.given("sourceSize")) {
        tile.size = pairIn(*whole, "w", "h");
        tile.offset = offset;
    }
    list.hasPolygons = list.hasPolygons || at.given("triangles");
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

FrameList::Animation readTag(const JsonCursor& tag, std::size_t frameCount) {
    const Range anyFrame{0, double(frameCount) - 1};
    FrameList::Animation animation{tag.textOr("name"), {}};
    std::vector<TileId>& frames = animation.frames;
    const std::int64_t last = tag.require("to").toWhole(anyFrame);
    for (std::int64_t i = tag.require("from").toWhole({0, double(last)}); i <= last; ++i)
        frames.push_back(TileId(i));
    const std::string direction = tag.textOr("direction");
    if (direction.ends_with("reverse"))
        std::ranges::reverse(frames);
    if (direction.starts_with("pingpong"))
        for (std::size_t back = frames.size() - 1; back > 1; --back)
            frames.push_back(frames[back - 1]);
    return animation;
}

} // namespace

FrameList readJsonFrames(std::string_view text, const std::filesystem::path& file) {
    const Json json = parseJson(text, file);
    const JsonCursor::Source source{text, file};
    const JsonCursor root(json, source);
    const std::optional<JsonCursor> meta = root.given("meta");

    FrameList list;
    root.forEachIn("textures", [&](const JsonCursor& page) { // Phaser's packs of several images.
        list.images.push_back(page.textOr("image"));
        addFrames(list, page.require("frames"), text);
    });
    if (list.images.empty()) {
        list.images.push_back(meta ? meta->textOr("image") : "");
        addFrames(list, root.require("frames"), text);
    }

    if (meta)
        meta->forEachIn("frameTags", [&](const JsonCursor& tag) {
            list.animations.push_back(readTag(tag, list.frames.size()));
        });
    if (const std::optional<JsonCursor> animations = root.given("animations")) {
        std::map<std::string_view, TileId> ids;
        for (std::size_t i = 0; i < list.frames.size(); ++i)
            ids.emplace(list.frames[i].name, TileId(i));
        animations->forEachMember([&](const std::string& name, const JsonCursor& frames) {
            list.animations.push_back({name, {}});
            frames.forEachElement([&](const JsonCursor& frame) {
                if (!ids.contains(frame.toText()))
                    frame.fail("the sheet has no frame called " + inQuotes(frame.toText()));
                list.animations.back().frames.push_back(ids.at(frame.toText()));
            });
        });
    }
    return list;
}

} // namespace duskline::sheets
