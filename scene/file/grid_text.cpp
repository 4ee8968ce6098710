#include "base/limits.h"
#include "base/packing.h"
#include "scene/file/tile_text.h"
#include "scene/file/value_reader.h"
#include "scene/value_text.h"

#include "scene/messages.h"
#include <duskline/error.h>

namespace duskline {

namespace {

void appendVarint(std::string& bytes, std::int64_t number) {
    auto rest = std::uint64_t(number < 0 ? -2 * number - 1 : 2 * number);
    for (; rest >= 128; rest >>= 7U)
        bytes += char(rest | 128U);
    bytes += char(rest);
}

std::int64_t takeVarint(std::string_view& bytes) {
    std::uint64_t bits = 0;
    for (unsigned shift = 0; shift < 35 && !bytes.empty(); shift += 7) {
        const auto byte = static_cast<unsigned char>(bytes.front());
        bytes.remove_prefix(1);
        bits |= std::uint64_t(byte & 127U) << shift;
        if (byte < 128)
            return (bits & 1U) != 0 ? -std::int64_t(bits / 2) - 1 : std::int64_t(bits / 2);
    }
    throw Failure(msg::fewerTilesThanCount());
}

// All the steps in x, then in y, then the stamps. On a grid the first two are nearly constant, and
// pack to almost nothing.
std::string packed(const std::vector<PlacedTile>& tiles) {
    std::string bytes;
    for (const auto axis : {&PlacedTile::x, &PlacedTile::y}) {
        std::int64_t last = 0;
        for (const PlacedTile& tile : tiles)
            appendVarint(bytes, tile.*axis - std::exchange(last, tile.*axis));
    }
    for (const PlacedTile& tile : tiles)
        appendVarint(bytes, tile.stamp);
    return toBase64(deflated(bytes));
}

std::vector<PlacedTile> unpacked(std::string_view text, std::size_t count, std::size_t stamps) {
    constexpr std::size_t mostBytesPerTile = 12;
    const std::string plain = inflated(fromBase64(text), count * mostBytesPerTile);
    std::string_view bytes = plain;
    std::vector<PlacedTile> tiles(count);
    for (const auto axis : {&PlacedTile::x, &PlacedTile::y}) {
        std::int64_t at = 0;
        for (PlacedTile& tile : tiles) {
            at += takeVarint(bytes);
            if (!anyStep.contains(double(at)))
                throw Failure(msg::tilePastCoordinates());
            tile.*axis = std::int32_t(at);
        }
    }
    for (PlacedTile& tile : tiles) {
        const std::int64_t stamp = takeVarint(bytes);
        if (stamp < 0 || std::size_t(stamp) >= stamps)
            throw Failure(msg::noSuchStamp());
        tile.stamp = std::uint32_t(stamp);
    }
    if (!bytes.empty())
        throw Failure(msg::moreTilesThanCount());
    return tiles;
}

Stamp readStamp(const JsonCursor& at, const std::vector<std::string>& sheets) {
    std::vector<double> n =
        at.toNumbers({-limits::coordinate, limits::highestTileId}, {2, 4, 8, 9});
    constexpr std::array<double, 9> defaults{0, 0, 0, 0, 1, 0, 0, 1, 1};
    n.insert(n.end(), defaults.begin() + std::ptrdiff_t(n.size()), defaults.end());
    if (n[0] < 0 || n[0] >= double(sheets.size()) || n[1] < 0)
        at.fail(msg::badStamp());
    return {sheets[std::size_t(n[0])],
            TileId(n[1]),
            {{n[2], n[3]}, {n[4], n[5]}, {n[6], n[7]}},
            std::clamp(n[8], 0.0, 1.0)};
}

std::string formatStamp(const Stamp& stamp, std::size_t sheet) {
    const auto& [origin, x, y] = stamp.place;
    std::vector numbers{double(sheet), double(stamp.tile), origin.x, origin.y, x.x, x.y, y.x,
                        y.y,           stamp.opacity};
    if (stamp.opacity == 1)
        numbers.resize(stamp.place == Affine() ? 2 : stamp.place == Affine{origin} ? 4 : 8);
    return formatNumbers(numbers);
}

} // namespace

Shared<TileGrid> readTileGrid(const JsonCursor& at, std::size_t& room) {
    if (at.json().is_null())
        return {};
    at.refuseKeysOtherThan(
        {"cell", "reach", "overlaps", "clip", "sheets", "stamps", "count", "data"});
    TileGrid::Layout layout;
    at.forEachIn("cell",
                 [&](const JsonCursor& point) { layout.cell.push_back(point.toPoint(anyStep)); });
    const auto readBox = [](const JsonCursor& box) {
        const std::vector<double> sides = box.toNumbers(anyStep, {4});
        return boundsOf(std::array{Vec2{sides[0], sides[1]}, Vec2{sides[2], sides[3]}});
    };
    layout.reach = readBox(at.require("reach"));
    if (const auto clip = at.given("clip"))
        layout.clip = readBox(*clip);
    layout.overlaps = at.boolOr("overlaps", false);

    std::vector<std::string> sheets;
    at.forEachIn("sheets", [&](const JsonCursor& name) { sheets.push_back(name.toText()); });
    std::vector<Stamp> stamps;
    at.forEachIn("stamps",
                 [&](const JsonCursor& stamp) { stamps.push_back(readStamp(stamp, sheets)); });

    const auto count = std::size_t(at.require("count").toWhole({0, 1e15}));
    if (count > room)
        at.fail(msg::tooManyTilesInScene(std::to_string(limits::tilesPerScene)));
    room -= count;
    const JsonCursor data = at.require("data");
    const std::string& text = data.toText();
    std::vector<PlacedTile> tiles;
    try {
        tiles = unpacked(text, count, stamps.size());
    } catch (const Error&) {
        data.fail(caughtMessage());
    }
    return Shared(TileGrid(std::move(layout), std::move(stamps), std::move(tiles)));
}

std::string formatTileGrid(const Shared<TileGrid>& grid) {
    if (!grid)
        return "null";
    const auto& [cell, reach, overlaps, clip] = grid->layout();
    std::map<std::string_view, std::size_t> indices;
    JsonParts sheets;
    JsonParts stamps;
    for (const Stamp& stamp : grid->stamps()) {
        const auto [entry, isNew] = indices.try_emplace(stamp.sheet, indices.size());
        if (isNew)
            sheets.add(formatText(stamp.sheet));
        stamps.add(formatStamp(stamp, entry->second));
    }
    JsonParts members;
    members.add("cell", formatRings({cell}));
    members.add("reach", formatNumbers({reach.min.x, reach.min.y, reach.max.x, reach.max.y}));
    if (overlaps)
        members.add("overlaps", "true");
    if (clip)
        members.add("clip", formatNumbers({clip->min.x, clip->min.y, clip->max.x, clip->max.y}));
    members.addList("sheets", sheets);
    members.addList("stamps", stamps);
    members.add("count", std::to_string(grid->tiles().size()));
    members.add("data", '"' + packed(grid->tiles()) + '"');
    return members.asObject();
}

} // namespace duskline
