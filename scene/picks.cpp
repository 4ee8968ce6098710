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

/// An export's copy of an image has a checksum after its stem, and may be of another format.
bool isNamed(std::string_view file, std::string_view name) {
    constexpr std::size_t checksum = 9;
    const std::string_view own = file.substr(0, file.rfind('.'));
    const std::string_view stem = name.substr(0, name.rfind('.'));
    return file == name ||
           (own.size() == stem.size() + checksum && own.starts_with(stem) &&
            own[stem.size()] == '-' &&
            own.find_first_not_of("0123456789abcdef", stem.size() + 1) == std::string_view::npos);
}

} // namespace

const std::string& classOf(const Object& object) {
    static const std::string none;
    const Imported* imported = partOf<Imported>(object);
    if (imported == nullptr)
        return none;
    return imported->className.empty() && std::holds_alternative<Marker>(object)
               ? entityOf(object).name
               : imported->className;
}

Id layerOf(const Selector& selector, const Scene& scene) {
    if (selector.layerName.empty())
        return selector.layer;
    const auto named = std::ranges::find(scene.layers, selector.layerName, &Layer::name);
    return named != scene.layers.end() ? named->id : sceneId;
}

bool picksTile(const Selector& selector, const Sheets& sheets, std::string_view sheet,
               TileId tile) {
    const Sheet* found = isOfSheet(selector, sheet, tile) ? findSheet(sheets, sheet) : nullptr;
    return found != nullptr && selector.image.empty() &&
           isOfClass(selector, found->tile(tile).className);
}

bool picks(const Selector& selector, const Sheets& sheets, const Object& object) {
    if (const auto* tiles = std::get_if<Tiles>(&object))
        return tiles->grid && std::ranges::any_of(tiles->grid->stamps(), [&](const Stamp& stamp) {
                   return picksTile(selector, sheets, stamp.sheet, stamp.tile);
               });
    if (std::holds_alternative<Marker>(object))
        return selector.image.empty() && isOfClass(selector, classOf(object)) &&
               isOfSheet(selector, {}, std::nullopt);
    const auto* sprite = std::get_if<Sprite>(&object);
    return sprite != nullptr && picks(selector, sheets, *sprite);
}

std::string_view imageNameOf(std::string_view path) {
    return path.substr(path.find_last_of("/\\") + 1);
}

bool picks(const Selector& selector, const Sheets& sheets, const Sprite& sprite) {
    if (!isOfClass(selector, sprite.className) ||
        (!selector.image.empty() && !isNamed(imageNameOf(sprite.image), selector.image)))
        return false;
    const Sheet* sheet = findSheet(sheets, sprite.sheet);
    return isOfSheet(selector, sprite.sheet, sheet ? sheet->find(sprite.frame) : std::nullopt);
}

} // namespace duskline
