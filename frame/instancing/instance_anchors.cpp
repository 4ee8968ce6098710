#include "frame/instancing/instance_anchors.h"

#include "base/text.h"
#include "scene/picks.h"
#include "scene/placement.h"

namespace duskline {

namespace {

/// `frame` takes (u, v) to the scene.
InstanceAnchor instanceAnchorIn(const Affine& frame, const CustomProperties& properties, Id seed) {
    const Vec2 size{length(frame.xAxis), length(frame.yAxis)};
    return {{frame.map({0.5, 0.5}), size.x > 0 ? frame.xAxis / size.x : Vec2{1, 0},
             size.y > 0 ? frame.yAxis / size.y : Vec2{0, 1}},
            size,
            &properties,
            seed};
}

const CustomValue* propertyOf(const InstanceAnchor& anchor, const std::string& name) {
    const auto entry = name.empty() ? anchor.properties->end() : anchor.properties->find(name);
    return entry != anchor.properties->end() ? &entry->second : nullptr;
}

// A property that was never given a type in Tiled is a text.
std::optional<double> numberIn(const CustomValue* value) {
    if (const auto* number = std::get_if<double>(value))
        return *number;
    const auto* text = std::get_if<std::string>(value);
    return text != nullptr ? parseNumber(*text) : std::nullopt;
}

} // namespace

Vec2 SceneView::shiftOf(const Layer& layer) const {
    return camera ? parallaxShift(scene, layer, *camera, hour) : Vec2();
}

std::optional<InstanceAnchor> instanceAnchorOf(const Object& object, const SceneView& sceneView,
                                               Vec2 shift) {
    if (const auto* sprite = std::get_if<Sprite>(&object)) {
        const Affine frame = frameOf(*sprite, sceneView.assets.sizeOf(*sprite), sceneView.hour);
        const Vec2 from = sprite->cropFrom.at(sceneView.hour);
        const Affine crop = Affine::scaling(sprite->cropTo.at(sceneView.hour) - from, from);
        return instanceAnchorIn(Affine{shift}.after(frame).after(crop), sprite->properties,
                                sprite->id);
    }
    const auto* marker = std::get_if<Marker>(&object);
    if (marker == nullptr)
        return std::nullopt;
    const Rect box = localBoundsOf(*marker, sceneView.hour);
    return InstanceAnchor{
        Affine{shift}.after(frameOf(*marker, sceneView.hour)).after({box.centre()}), box.size(),
        &marker->properties, marker->id};
}

InstanceAnchor instanceAnchorOf(const Stamp& stamp, const Sheet& sheet) {
    return instanceAnchorIn(stamp.place.after(Affine::scaling(sheet.sizeOf(stamp.tile))),
                            sheet.tile(stamp.tile).properties, 0);
}

const std::vector<InstanceAnchor>& InstanceAnchorFinder::find(const SceneView& sceneView,
                                                              const Selector& selector,
                                                              const Rect& area,
                                                              const Reach& reachOf) {
    found_.clear();
    forEachPicked(sceneView.scene, selector, [&](const Layer& layer, const Object& object) {
        const Vec2 shift = sceneView.shiftOf(layer);
        if (const auto* tiles = std::get_if<Tiles>(&object))
            addTiles(*tiles, Affine{shift}.after(frameOf(*tiles, sceneView.hour)),
                     sceneView.scene.sheets, selector, area, reachOf);
        else if (const std::optional<InstanceAnchor> anchor =
                     instanceAnchorOf(object, sceneView, shift);
                 anchor && area.distanceTo(anchor->pose.origin) <= reachOf(*anchor))
            found_.push_back(*anchor);
    });
    return found_;
}

void InstanceAnchorFinder::addTiles(const Tiles& tiles, const Affine& frame, const Sheets& sheets,
                                    const Selector& selector, const Rect& area,
                                    const Reach& reachOf) {
    stamps_.clear();
    double furthest = 0;
    for (const Stamp& stamp : tiles.grid->stamps()) {
        auto& [anchor, reach] = stamps_.emplace_back(InstanceAnchor(), -1);
        if (picksTile(selector, sheets, stamp.sheet, stamp.tile)) {
            anchor = instanceAnchorOf(stamp, *findSheet(sheets, stamp.sheet));
            reach = reachOf(anchor);
            furthest = std::max(furthest, reach);
        }
    }
    tiles.grid->forEachNear(frame.inverse().boundsOf(area.grown(furthest)),
                            [&](const PlacedTile& tile) {
                                const auto& [model, reach] = stamps_[tile.stamp];
                                if (reach < 0)
                                    return;
                                InstanceAnchor anchor = model;
                                anchor.pose.origin = frame.map(tile.anchor() + model.pose.origin);
                                anchor.seed = Id(tile.x) * 0x9e3779b1U + Id(tile.y) * 0x85ebca77U;
                                if (area.distanceTo(anchor.pose.origin) <= reach)
                                    found_.push_back(anchor);
                            });
}

LightVariation variationOf(const Light& light, const InstanceAnchor& anchor, double hour) {
    LightVariation variation{.pose = anchor.pose, .seed = light.id + anchor.seed * 0xc2b2ae3dU};
    if (const auto* color = std::get_if<std::string>(propertyOf(anchor, light.colorFrom)))
        variation.color = parseColor(*color);
    variation.gain =
        std::clamp(numberIn(propertyOf(anchor, light.intensityFrom)).value_or(1), -100.0, 100.0);

    std::optional<double> size = numberIn(propertyOf(anchor, light.sizeFrom));
    if (!size && light.sizeFrom == "shape" && anchor.size != Vec2())
        size = std::max(anchor.size.x, anchor.size.y) / 2;
    if (const double own = light.innerRadius.at(hour) + light.fade.at(hour); size && own > 0)
        variation.scale = std::clamp(*size, 0.0, limits::coordinate) / own;
    return variation;
}

} // namespace duskline
