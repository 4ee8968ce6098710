#include "base/text.h"
#include "runtime/world/world_state.h"
#include "scene/placement.h"

#include <duskline/error.h>

#include <utility>

// Reading and changing a map's cells.
namespace duskline {

namespace {

const Tiles& tilesIn(const ObjectRegistry& registry, const Place& place) {
    return std::get<Tiles>(registry.scene().layers[place.layer].objects[place.object.value()]);
}

CellKey cellUnder(const Tiles& tiles, Vec2 point, double hour) {
    const Affine frame = frameOf(tiles, hour);
    const std::optional<CellKey> cell =
        frame.area() > 0 ? cellAt(*tiles.grid, frame.unmap(point)) : std::nullopt;
    if (!cell)
        throw BadArgument("the layer has no cell at that point");
    return *cell;
}

} // namespace

Place World::State::tilesAt(Handle handle) const {
    const ObjectRegistry::Spot spot = registry.find(handle);
    const std::vector<Object>& objects = registry.scene().layers[spot.layer].objects;
    for (std::size_t at = spot.object.value_or(0);
         at < (spot.object ? *spot.object + 1 : objects.size()); ++at)
        if (const auto* tiles = std::get_if<Tiles>(&objects[at]); tiles != nullptr && tiles->grid)
            return {spot.layer, at};
    throw BadArgument("the handle does not name a layer of tiles");
}

CellContent World::State::contentAt(const Place& tiles, CellKey cell) const {
    if (const auto cells = changes.cells.find(registry.handleAt(tiles).id);
        cells != changes.cells.end())
        if (const auto waiting = cells->second.waiting.find(cell);
            waiting != cells->second.waiting.end())
            return waiting->second;
    return contentOf(*tilesIn(registry, tiles).grid, cell);
}

void World::State::setCell(const Place& tiles, CellKey cell, const CellContent& content) {
    if (content) {
        const auto& [name, tile] = *content;
        const Sheet* sheet = findSheet(registry.scene().sheets, name);
        const SheetArt* art = assets.artOf(name);
        if (sheet == nullptr || !sheet->has(tile) ||
            (load == Load::Everything && (art == nullptr || art->surfaceOf(tile).image == nullptr)))
            throw BadArgument("the scene has no sheet " + inQuotes(name) + " with a tile " +
                              std::to_string(tile));
    }
    const CellContent before = contentAt(tiles, cell);
    if (before == content) // A game may say so in every frame.
        return;
    keepOriginal(tiles);
    GameChanges::Cells& cells = changes.cells[registry.handleAt(tiles).id];
    cells.before.try_emplace(cell, before);
    cells.waiting[cell] = content;
    areTilesStale_ = true;
}

void World::State::editTiles() {
    for (auto& [handle, cells] : changes.cells) {
        if (cells.waiting.empty() || !registry.has({handle}))
            continue;
        const Place place = registry.find({handle});
        Shared<TileGrid>& grid = std::get<Tiles>(registry.objectAt(place)).grid;
        grid = withEdits(grid, std::exchange(cells.waiting, {}), registry.scene());
        registry.reindex(place, assets);
    }
    areTilesStale_ = false;
}

std::optional<SheetTile> World::tileAt(Handle layer, Vec2 point) const {
    const std::lock_guard lock(state_->statesGuard);
    const Place place = state_->tilesAt(layer);
    const CellContent content =
        state_->contentAt(place, cellUnder(tilesIn(state_->registry, place), point, hour()));
    return content ? std::optional(SheetTile{content->first, content->second}) : std::nullopt;
}

void World::setTile(Handle layer, Vec2 point, const std::optional<SheetTile>& tile) {
    const Place place = state_->tilesAt(layer);
    state_->setCell(place, cellUnder(tilesIn(state_->registry, place), point, hour()),
                    tile ? CellContent({tile->sheet, tile->number}) : std::nullopt);
}

} // namespace duskline
