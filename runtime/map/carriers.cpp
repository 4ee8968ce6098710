#include "runtime/map/carriers.h"

#include "base/text.h"
#include "scene/picks.h"
#include "scene/placement.h"

namespace duskline {

namespace {

/// `frame` takes (u, v) to the scene.
Carrier carrierIn(const Affine& frame, const CustomProperties& properties, Id seed) {
    const Vec2 size{length(frame.xAxis), length(frame.yAxis)};
    return {{frame.map({0.5, 0.5}), size.x > 0 ? frame.xAxis / size.x : Vec2{1, 0},
             size.y > 0 ? frame.yAxis / size.y : Vec2{0, 1}},
            size,
            &properties,
            seed};
}

const CustomValue* propertyOf(const Carrier& carrier, const std::string& name) {
    const auto entry = name.empty() ? carrier.properties->end() : carrier.properties->find(name);
    return entry != carrier.properties->end() ? &entry->second : nullptr;
}

// A property that was never given a type in Tiled is a text.
std::optional<double> numberIn(const CustomValue* value) {
    if (const auto* number = std::get_if<double>(value))
        return *number;
    const auto* text = std::get_if<std::string>(value);
    return text != nullptr ? parseNumber(*text) : std::nullopt;
}

} // namespace

Vec2 Staging::shiftOf(const Layer& layer) const {
    return camera ? parallaxShift(scene, layer, *camera, hour) : Vec2();
}

std::optional<Carrier> carrierOf(const Object& object, const Staging& staging, Vec2 shift) {
    if (const auto* sprite = std::get_if<Sprite>(&object)) {
        const Affine frame = frameOf(*sprite, staging.assets.sizeOf(*sprite), staging.hour);
        const Vec2 from = sprite->cropFrom.at(staging.hour);
        const Affine crop = Affine::scaling(sprite->cropTo.at(staging.hour) - from, from);
        return carrierIn(Affine{shift}.after(frame).after(crop), sprite->properties, sprite->id);
    }
    const auto* marker = std::get_if<Marker>(&object);
    if (marker == nullptr)
        return std::nullopt;
    const Rect box = localBoundsOf(*marker, staging.hour);
    return Carrier{Affine{shift}.after(frameOf(*marker, staging.hour)).after({box.centre()}),
                   box.size(), &marker->properties, marker->id};
}

Carrier carrierOf(const Stamp& stamp, const Sheet& sheet) {
    return carrierIn(stamp.place.after(Affine::scaling(sheet.sizeOf(stamp.tile))),
                     sheet.tile(stamp.tile).properties, 0);
}

const std::vector<Carrier>& CarrierFinder::find(const Staging& staging, const Selector& selector,
                                                const Rect& area, const Reach& reachOf) {
    found_.clear();
    forEachPicked(staging.scene, selector, [&](const Layer& layer, const Object& object) {
        const Vec2 shift = staging.shiftOf(layer);
        if (const auto* tiles = std::get_if<Tiles>(&object))
            addTiles(*tiles, Affine{shift}.after(frameOf(*tiles, staging.hour)),
                     staging.scene.sheets, selector, area, reachOf);
        else if (const std::optional<Carrier> carrier = carrierOf(object, staging, shift);
                 carrier && area.distanceTo(carrier->pose.origin) <= reachOf(*carrier))
            found_.push_back(*carrier);
    });
    return found_;
}

void CarrierFinder::addTiles(const Tiles& tiles, const Affine& frame, const Sheets& sheets,
                             const Selector& selector, const Rect& area, const Reach& reachOf) {
    stamps_.clear();
    double furthest = 0;
    for (const Stamp& stamp : tiles.grid->stamps()) {
        auto& [carrier, reach] = stamps_.emplace_back(Carrier(), -1);
        if (picksTile(selector, sheets, stamp.sheet, stamp.tile)) {
            carrier = carrierOf(stamp, *findSheet(sheets, stamp.sheet));
            reach = reachOf(carrier);
            furthest = std::max(furthest, reach);
        }
    }
    tiles.grid->forEachNear(frame.inverse().boundsOf(area.grown(furthest)),
                            [&](const PlacedTile& tile) {
                                const auto& [model, reach] = stamps_[tile.stamp];
                                if (reach < 0)
                                    return;
                                Carrier carrier = model;
                                carrier.pose.origin = frame.map(tile.anchor() + model.pose.origin);
                                carrier.seed = Id(tile.x) * 0x9e3779b1U + Id(tile.y) * 0x85ebca77U;
                                if (area.distanceTo(carrier.pose.origin) <= reach)
                                    found_.push_back(carrier);
                            });
}

LightVariation variationOf(const Light& light, const Carrier& carrier, double hour) {
    LightVariation variation{.pose = carrier.pose, .seed = light.id + carrier.seed * 0xc2b2ae3dU};
    if (const auto* color = std::get_if<std::string>(propertyOf(carrier, light.colorFrom)))
        variation.color = parseColor(*color);
    variation.gain =
        std::clamp(numberIn(propertyOf(carrier, light.intensityFrom)).value_or(1), -100.0, 100.0);

    std::optional<double> size = numberIn(propertyOf(carrier, light.sizeFrom));
    if (!size && light.sizeFrom == "shape" && carrier.size != Vec2())
        size = std::max(carrier.size.x, carrier.size.y) / 2;
    if (const double own = light.glare.at(hour) + light.fade.at(hour); size && own > 0)
        variation.scale = std::clamp(*size, 0.0, limits::coordinate) / own;
    return variation;
}

} // namespace duskline
