#include "base/image_path.h"
#include "scene/scene_file.h"
#include "scene/walk.h"

namespace duskline {

namespace {

bool needsVersion2(const Sheet& sheet) {
    return isAsepritePath(sheet.source) ||
           std::ranges::any_of(sheet.images,
                               [](const SheetImage& image) {
                                   return image.data || image.scale != 1 ||
                                          isAsepritePath(image.file) ||
                                          isAsepritePath(image.normalMap) ||
                                          isAsepritePath(image.emissiveMap);
                               }) ||
           std::ranges::any_of(sheet.described(), [](const auto& tile) {
               return tile.second.pivot || !tile.second.mask.empty();
           });
}

} // namespace

int versionNeededBy(const Scene& scene) {
    bool isLater = scene.map && !scene.map->departures.empty();
    for (const auto& [name, sheet] : scene.sheets)
        isLater = isLater || needsVersion2(*sheet);
    forEachPath(scene, [&](Id, ConstRecord, const Property&, const std::string& path) {
        isLater = isLater || isAsepritePath(path);
    });
    forEachObject(scene, [&](const Object& object) {
        const auto* tiles = std::get_if<Tiles>(&object);
        isLater = isLater || (tiles != nullptr && tiles->grid && tiles->grid->layout().clip);
    });
    return isLater ? 2 : 1;
}

} // namespace duskline
