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

bool needsVersion2(ConstRecord record) {
    return std::ranges::any_of(record.table->rows, [&](const Property& row) {
        if (row.key == "daylight") // Version 1 has none, where version 2 has it by default.
            return record.get(row) != Value(Animated(0.0));
        if (row.since > 1)
            return record.get(row) != row.defaultValue;
        if (row.kind != Kind::Picks)
            return false;
        const auto selector = std::get<Selector>(record.get(row));
        return !selector.image.empty() || selector.wholeThings;
    });
}

bool needsVersion2(const Light& light) {
    return light.shape == LightShape::Polygon;
}

} // namespace

int versionNeededBy(const Scene& scene) {
    bool isLater =
        scene.project || !scene.states.empty() || (scene.map && !scene.map->departures.empty());
    for (const auto& [name, sheet] : scene.sheets)
        isLater = isLater || needsVersion2(*sheet);
    forEachPath(scene, [&](Id, ConstRecord, const Property&, const std::string& path) {
        isLater = isLater || isAsepritePath(path);
    });
    forEachRecord(scene,
                  [&](Id, ConstRecord record) { isLater = isLater || needsVersion2(record); });
    for (const auto& [name, preset] : scene.presets)
        isLater = isLater || needsVersion2(preset);
    forEachObject(scene, [&](const Object& object) {
        const auto* tiles = std::get_if<Tiles>(&object);
        const auto* light = std::get_if<Light>(&object);
        const auto* occluder = std::get_if<Occluder>(&object);
        isLater = isLater || (occluder != nullptr && occluder->shape == OccluderShape::Art) ||
                  (tiles != nullptr && tiles->grid && tiles->grid->layout().clip) ||
                  (light != nullptr && needsVersion2(*light)) ||
                  std::holds_alternative<ThingRule>(object) ||
                  std::holds_alternative<Water>(object) || std::holds_alternative<Lut>(object);
    });
    return isLater ? 2 : 1;
}

} // namespace duskline
