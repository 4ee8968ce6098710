#include "scene/model/sheet.h"

#include "base/packing.h"
#include "scene/model/effects.h"

#include <charconv>
#include <numeric>

namespace duskline {

SheetImage SheetImage::embedded(std::string bytes) {
    std::string name = std::string(builtInPrefix) + "embedded" + checksumSuffix(bytes);
    return {.file = std::move(name), .data = Shared(std::move(bytes))};
}

void Sheet::add(TileId id, Tile tile) {
    if (!tile.name.empty())
        names_.try_emplace(tile.name, id);
    if (id >= count || tile != Tile())
        tiles_.insert_or_assign(id, std::move(tile));
}

std::vector<TileId> Sheet::ids() const {
    std::vector<TileId> all(count);
    std::iota(all.begin(), all.end(), TileId{0});
    for (auto entry = tiles_.lower_bound(count); entry != tiles_.end(); ++entry)
        all.push_back(entry->first);
    return all;
}

const Tile& Sheet::tile(TileId id) const {
    static const Tile plain;
    const auto entry = tiles_.find(id);
    return entry != tiles_.end() ? entry->second : plain;
}

std::optional<TileId> Sheet::find(std::string_view frame) const {
    if (const auto named = names_.find(frame); named != names_.end())
        return named->second;
    TileId id = 0;
    const char* end = frame.data() + frame.size();
    const auto [next, error] = std::from_chars(frame.data(), end, id);
    return error == std::errc() && next == end && has(id) ? std::optional(id) : std::nullopt;
}

std::string Sheet::frameOf(TileId id) const {
    return tile(id).name.empty() ? std::to_string(id) : tile(id).name;
}

Rect Sheet::areaOf(TileId id) const {
    if (const std::optional<Rect>& area = tile(id).area)
        return *area;
    const TileId across = std::max<TileId>(columns, 1);
    const TileId row = id / across;
    const Vec2 corner = Vec2{margin, margin} + Vec2{double(id % across), double(row)} *
                                                   (tileSize + Vec2{spacing, spacing});
    return {corner, corner + tileSize};
}

Vec2 Sheet::sizeOf(TileId id) const {
    return pixelsOf(id) / (tile(id).image < images.size() ? images[tile(id).image].scale : 1);
}

Vec2 Sheet::pixelsOf(TileId id) const {
    const Tile& described = tile(id);
    const Vec2 stored = described.area ? described.area->size() : tileSize;
    return described.size.value_or(described.rotated ? Vec2{stored.y, stored.x} : stored);
}

double Sheet::lengthOf(TileId id) const {
    double whole = 0;
    for (const Tile::Step& step : tile(id).animation)
        whole += step.seconds;
    return whole;
}

TileId Sheet::shownAt(TileId id, double time) const {
    const std::vector<Tile::Step>& steps = tile(id).animation;
    const double whole = lengthOf(id);
    if (whole <= 0)
        return steps.empty() ? id : steps.front().tile;
    // A step begins at its very time, however the sum of those before it was rounded.
    double left = wrap(time + 1e-7, whole);
    for (const Tile::Step& step : steps) {
        left -= step.seconds;
        if (left < 0)
            return step.tile;
    }
    return steps.back().tile;
}

const Sheet* findSheet(const Sheets& sheets, std::string_view name) {
    const auto entry = sheets.find(name);
    return entry != sheets.end() ? entry->second.get() : nullptr;
}

} // namespace duskline
