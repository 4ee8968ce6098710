#include "editor/commands/map_lighting.h"

#include "base/text.h"
#include "editor/commands/command_text.h"
#include "editor/commands/create.h"
#include "editor/document/qt_values.h"
#include "scene/art_scale.h"
#include "scene/walk.h"

#include <set>

namespace duskline::editor {

namespace {

/// The first of `names` that an instance anchor has as a property, in any case and with or without
/// "light".
std::string propertyAmong(const std::vector<InstanceAnchor>& anchors, const QStringList& names) {
    std::set<const CustomProperties*> seen;
    for (const InstanceAnchor& anchor : anchors)
        if (seen.insert(anchor.properties).second)
            for (const auto& [name, value] : *anchor.properties)
                if (names.contains(
                        toQt(name).toLower().remove("light").remove('_').remove(' ').remove('.')))
                    return name;
    return {};
}

} // namespace

void addRepeatedLight(Workspace& workspace, const Selector& selector, const QString& subject) {
    constexpr double reachInSizes = 4.5;
    const std::vector<InstanceAnchor>& anchors =
        workspace.copies.all(workspace.sceneView(), selector);
    const Vec2 size = anchors.empty() ? Vec2() : anchors.front().size;
    const double side =
        size == Vec2() ? 24 * std::max(1 / workspace.view.zoom, 0.5) : std::min(size.x, size.y);

    Light light = startingLight(std::clamp(side, 8.0, 96.0) * reachInSizes);
    light.name = CommandText::tr("Light on %1").arg(subject).toStdString();
    light.forEach = selector;
    light.fromProperty->color = propertyAmong(anchors, {"color", "colour"});
    light.fromProperty->size = propertyAmong(anchors, {"radius", "size", "range"});
    light.fromProperty->intensity = propertyAmong(anchors, {"intensity", "brightness"});
    addObject(workspace, light, CommandText::tr("Add lights"));
}

bool hasRepeatedLight(Workspace& workspace, const Selector& selector) {
    std::set<std::pair<double, double>> unlit;
    for (const InstanceAnchor& anchor : workspace.copies.all(workspace.sceneView(), selector))
        unlit.emplace(anchor.pose.origin.x, anchor.pose.origin.y);
    forEachObject(workspace.document.scene(), [&](const Object& object) {
        if (const auto* light = std::get_if<Light>(&object);
            light != nullptr && light->forEach.active)
            for (const InstanceAnchor& anchor :
                 workspace.copies.all(workspace.sceneView(), light->forEach))
                unlit.erase({anchor.pose.origin.x, anchor.pose.origin.y});
    });
    return unlit.empty();
}

void addLightOnThings(Workspace& workspace, Selector selector, double height) {
    Light light = startingLight(std::round(140 * scaleOfArt(workspace.document.scene())));
    selector.wholeThings = true;
    light.forEach = std::move(selector);
    light.position = Vec2{0, -std::round(0.8 * height)};
    addObject(workspace, light, CommandText::tr("Add lights"));
}

void addRepeatedOccluder(Workspace& workspace, const Selector& selector, OccluderShape shape,
                         const QString& subject) {
    Occluder occluder;
    occluder.name = CommandText::tr("Shadows of %1").arg(subject).toStdString();
    occluder.forEach = selector;
    occluder.shape = shape;
    // Light shows the face of a wall, and about one tile of its top.
    const std::vector<InstanceAnchor>& anchors =
        workspace.copies.all(workspace.sceneView(), selector);
    if (!anchors.empty() && anchors.front().size != Vec2())
        occluder.lightDepth = std::clamp(std::round(anchors.front().size.y * 1.5), 12.0, 96.0);
    addObject(workspace, occluder, CommandText::tr("Add shadows"));
}

std::optional<Selector> wholeOf(const Scene& scene, const Layer& layer) {
    std::optional<Selector> whole;
    for (const Object& object : layer.objects) {
        const auto* tiles = std::get_if<Tiles>(&object);
        if (tiles == nullptr && !std::holds_alternative<Marker>(object) && layer.mapId.empty())
            continue;
        whole = Selector{.active = true, .layer = layer.id};
        if (tiles == nullptr || !tiles->grid || tiles->grid->stamps().empty())
            continue;
        const Stamp& stamp = tiles->grid->stamps().front();
        if (const Sheet* sheet = findSheet(scene.sheets, stamp.sheet);
            sheet && sheet->tile(stamp.tile).color) {
            whole->sheet = stamp.sheet;
            break;
        }
    }
    return whole;
}

} // namespace duskline::editor
