#include "scene/picks.h"

namespace duskline {

namespace {

bool isOfSheet(const Selector& selector, std::string_view sheet, std::optional<TileId> tile) {
    return (selector.sheet.empty() || selector.sheet == sheet) &&
           (selector.tiles.empty() || (tile && selector.tiles.contains(*tile)));
}

bool isOfClass(const Selector& selector, std::string_view className) {
    return selector.className.empty() || selector.className == className;
}

} // namespace

bool picksTile(const Selector& selector, const Sheets& sheets, std::string_view sheet,
               TileId tile) {
    const Sheet* found = isOfSheet(selector, sheet, tile) ? findSheet(sheets, sheet) : nullptr;
    return found != nullptr && isOfClass(selector, found->tile(tile).className);
}

bool picks(const Selector& selector, const Sheets& sheets, const Object& object) {
    if (const auto* tiles = std::get_if<Tiles>(&object))
        return tiles->grid && std::ranges::any_of(tiles->grid->stamps(), [&](const Stamp& stamp) {
                   return picksTile(selector, sheets, stamp.sheet, stamp.tile);
               });
    if (const auto* marker = std::get_if<Marker>(&object))
        return isOfClass(selector, marker->className) && isOfSheet(selector, {}, std::nullopt);
    const auto* sprite = std::get_if<Sprite>(&object);
    if (sprite == nullptr || !isOfClass(selector, sprite->className))
        return false;
    const Sheet* sheet = findSheet(sheets, sprite->sheet);
    return isOfSheet(selector, sprite->sheet, sheet ? sheet->find(sprite->frame) : std::nullopt);
}

} // namespace duskline
