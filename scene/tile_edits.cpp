#include "scene/tile_edits.h"

#include "scene/walk.h"

namespace duskline {

namespace {

CellKey cellOf(const PlacedTile& tile) {
    return {tile.y, tile.x};
}

Vec2 anchorOf(CellKey cell) {
    return {double(cell.second), double(cell.first)};
}

/// Upright, and placed as the other tiles of its sheet are: Tiled aligns their bottom left corners.
Stamp stampOf(const std::string& name, TileId tile, const TileGrid& own, const Scene& scene) {
    const Sheet& sheet = *findSheet(scene.sheets, name);
    const Rect cell = boundsOf(own.layout().cell);
    Stamp stamp{name, tile, {{cell.min.x, cell.max.y - sheet.sizeOf(tile).y}}};
    const auto learnFrom = [&](const TileGrid& grid) {
        for (const Stamp& other : grid.stamps()) {
            const Affine& place = other.place;
            if (other.sheet != name || place.xAxis.x <= 0 || place.yAxis.y <= 0 ||
                place.xAxis.y != 0)
                continue;
            stamp.place = place.after({{0, sheet.sizeOf(other.tile).y - sheet.sizeOf(tile).y}});
            return;
        }
    };
    forEachObject(scene, [&](const Object& object) {
        if (const auto* tiles = std::get_if<Tiles>(&object);
            tiles != nullptr && tiles->grid && tiles->grid->layout().cell == own.layout().cell)
            learnFrom(*tiles->grid);
    });
    learnFrom(own);
    return stamp;
}

} // namespace

std::optional<CellKey> cellAt(const TileGrid& grid, Vec2 point) {
    const Ring& cell = grid.layout().cell;
    if (cell.size() < 3 || !Rect().grown(limits::coordinate).contains(point))
        return std::nullopt;
    const Rings outline{cell};
    const Rect box = boundsOf(cell);
    // Just inside, so that a cell holds its top and left sides.
    point = point + Vec2{1e-6, 2e-6};
    std::optional<CellKey> found;
    grid.forEachAnchoredIn({point - box.max, point - box.min}, [&](const PlacedTile& tile) {
        if (contains(outline, point - tile.anchor()))
            found = cellOf(tile);
    });
    if (found)
        return found;

    // A neighbour lies twice as far away as the middle of the side that they share.
    Affine lattice{grid.tiles().empty() ? Vec2() : grid.tiles().front().anchor(), {}, {}};
    forEachSide(cell, true, [&](Vec2 from, Vec2 to) {
        if (const Vec2 step = from + to - box.centre() * 2; from != to && lattice.area() < 1)
            (lattice.xAxis == Vec2() ? lattice.xAxis : lattice.yAxis) = step;
    });
    if (lattice.area() < 1)
        return std::nullopt;
    const Vec2 steps = lattice.unmap(point - box.centre());
    for (const Vec2 corner : Rect{{}, {1, 1}}.corners()) {
        const Vec2 anchor = lattice.map(Vec2{std::floor(steps.x), std::floor(steps.y)} + corner);
        if (contains(outline, point - anchor))
            return CellKey(std::int32_t(std::floor(anchor.y)), std::int32_t(std::floor(anchor.x)));
    }
    return std::nullopt;
}

CellContent contentOf(const TileGrid& grid, CellKey cell) {
    CellContent content;
    grid.forEachAnchoredIn({anchorOf(cell), anchorOf(cell)}, [&](const PlacedTile& tile) {
        content.emplace(grid.stamps()[tile.stamp].sheet, grid.stamps()[tile.stamp].tile);
    });
    return content;
}

Shared<TileGrid> withEdits(const Shared<TileGrid>& grid, const TileEdits& edits,
                           const Scene& scene) {
    assert(!edits.empty());
    TileGrid::Layout layout = grid->layout();
    std::vector<Stamp> stamps = grid->stamps();
    std::map<CellContent, std::uint32_t> numbers;
    std::vector<PlacedTile> added;
    Rect anchors{anchorOf(edits.begin()->first), anchorOf(edits.begin()->first)};
    for (const auto& [cell, content] : edits) {
        anchors = anchors.united({anchorOf(cell), anchorOf(cell)});
        if (!content)
            continue;
        const auto [number, isNew] = numbers.try_emplace(content);
        if (isNew) {
            const Stamp stamp = stampOf(content->first, content->second, *grid, scene);
            number->second = std::uint32_t(std::ranges::find(stamps, stamp) - stamps.begin());
            if (number->second == stamps.size())
                stamps.push_back(stamp);
            layout.reach = layout.reach.united(stamp.place.boundsOf(
                {{}, findSheet(scene.sheets, stamp.sheet)->sizeOf(stamp.tile)}));
        }
        added.push_back({cell.second, cell.first, number->second});
    }
    layout.overlaps = layout.overlaps || layout.reach != grid->layout().reach;

    // A new tile goes where rows from the top would draw it, which suits nearly every map.
    std::vector<PlacedTile> tiles;
    tiles.reserve(grid->tiles().size() + added.size());
    auto next = added.begin();
    for (const PlacedTile& tile : grid->tiles()) {
        for (; next != added.end() && cellOf(*next) <= cellOf(tile); ++next)
            tiles.push_back(*next);
        if (!anchors.contains(tile.anchor()) || !edits.contains(cellOf(tile)))
            tiles.push_back(tile);
    }
    tiles.insert(tiles.end(), next, added.end());
    const Rect area{anchors.min + layout.reach.min, anchors.max + layout.reach.max};
    TileGrid edited(std::move(layout), std::move(stamps), std::move(tiles));
    edited.descendFrom(grid, area);
    return Shared(std::move(edited));
}

} // namespace duskline
