#include "frame/instancing/instance_anchors.h"

#include "base/text.h"
#include "frame/standing/mounting.h"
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

Id seedAt(int x, int y) {
    return Id(x) * 0x9e3779b1U + Id(y) * 0x85ebca77U;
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

std::optional<StandingSprite> SceneView::standing(const Sprite& sprite, Vec2 shift) const {
    if (!things)
        return std::nullopt;
    return standUp(sprite, stanceOf(sprite, scene, things->map().source().rules), assets,
                   Affine{shift}.after(assets.frameOf(sprite, hour, 0)), hour, 0,
                   scene.perspective == Perspective::Isometric);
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
                                                              const Reach& reachOf, bool byFoot) {
    found_.clear();
    byFoot = byFoot || selector.wholeThings;
    // A foot may be far from the tile that is picked.
    const double slack = byFoot && sceneView.things ? 2 * sceneView.things->tallest() : 0;
    forEachPicked(sceneView.scene, selector, [&](const Layer& layer, const Object& object) {
        const Vec2 shift = sceneView.shiftOf(layer);
        const std::size_t before = found_.size();
        if (const auto* tiles = std::get_if<Tiles>(&object))
            addTiles(*tiles, Affine{shift}.after(frameOf(*tiles, sceneView.hour)), sceneView,
                     selector, area.grown(slack), reachOf);
        else if (const std::optional<InstanceAnchor> anchor =
                     instanceAnchorOf(object, sceneView, shift);
                 anchor && area.distanceTo(anchor->pose.origin) <=
                               reachOf(*anchor) + (byFoot ? length(anchor->size) : 0))
            found_.push_back(*anchor);
        for (InstanceAnchor& anchor : std::span(found_).subspan(before)) {
            anchor.layer = &layer;
            anchor.object = &object;
        }
    });
    // A thing's tile may also be used as ground.
    if (selector.wholeThings && sceneView.things)
        std::erase_if(found_, [](const InstanceAnchor& anchor) {
            return anchor.stamp != nullptr && anchor.thing == nullptr;
        });
    if (byFoot)
        keepWholeThings(sceneView);
    return found_;
}

void InstanceAnchorFinder::keepWholeThings(const SceneView& sceneView) {
    for (InstanceAnchor& anchor : found_) {
        const auto* sprite = std::get_if<Sprite>(anchor.object);
        if (anchor.thing != nullptr) {
            anchor.pose = {anchor.thing->foot()};
            anchor.size = anchor.thing->box.size();
            const Vec2 inWorld = anchor.thing->box.min + sceneView.assets.origin();
            anchor.seed = seedAt(int(inWorld.x), int(inWorld.y));
        } else if (const auto standing =
                       sprite != nullptr
                           ? sceneView.standing(*sprite, sceneView.shiftOf(*anchor.layer))
                           : std::nullopt) {
            anchor.pose.origin = standing->state.frame().map(standing->state.figure->foot());
        }
    }
    const auto firstOfThings =
        std::partition(found_.begin(), found_.end(),
                       [](const InstanceAnchor& anchor) { return anchor.thing == nullptr; });
    std::ranges::sort(firstOfThings, found_.end(), {}, [](const InstanceAnchor& anchor) {
        return std::pair(anchor.thing, anchor.piece);
    });
    found_.erase(std::unique(firstOfThings, found_.end(),
                             [](const InstanceAnchor& a, const InstanceAnchor& b) {
                                 return a.thing == b.thing;
                             }),
                 found_.end());
}

void placeInDepth(LightState& light, const SceneView& sceneView, const InstanceAnchor* anchor) {
    if (!sceneView.things)
        return;
    raise(light, groundStretchOf(sceneView.scene.perspective));
    if (anchor == nullptr)
        return;
    if (anchor->thing != nullptr &&
        mountOn(light, standingStateOf(*sceneView.things, *anchor->thing)))
        return;
    if (const auto* sprite = std::get_if<Sprite>(anchor->object))
        if (const auto standing = sceneView.standing(*sprite, sceneView.shiftOf(*anchor->layer));
            standing && mountOn(light, standing->state))
            return;
    // A marker, or a flat picture of a torch, on a wall.
    if (const std::optional<std::uint32_t> piece = sceneView.things->pieceAt(light.drawnAt(), true);
        piece && sceneView.things->thingOf(*piece).figure->form() == ThingShape::Block)
        mountOn(light, standingStateOf(*sceneView.things, sceneView.things->thingOf(*piece)));
}

void InstanceAnchorFinder::addTiles(const Tiles& tiles, const Affine& frame,
                                    const SceneView& sceneView, const Selector& selector,
                                    const Rect& area, const Reach& reachOf) {
    const Sheets& sheets = sceneView.scene.sheets;
    stamps_.clear();
    double furthest = 0;
    for (const Stamp& stamp : tiles.grid->stamps()) {
        auto& [anchor, reach] = stamps_.emplace_back(InstanceAnchor(), -1);
        if (picksTile(selector, sheets, stamp.sheet, stamp.tile)) {
            anchor = instanceAnchorOf(stamp, *findSheet(sheets, stamp.sheet));
            anchor.stamp = &stamp;
            reach = reachOf(anchor);
            furthest = std::max(furthest, reach);
        }
    }
    tiles.grid->forEachNear(
        frame.inverse().boundsOf(area.grown(furthest)), [&](const PlacedTile& tile) {
            const auto& [model, reach] = stamps_[tile.stamp];
            if (reach < 0)
                return;
            InstanceAnchor anchor = model;
            anchor.pose.origin = frame.map(tile.anchor() + model.pose.origin);
            anchor.seed = seedAt(tile.x, tile.y);
            if (area.distanceTo(anchor.pose.origin) > reach)
                return;
            if (const auto piece = sceneView.things ? sceneView.things->pieceOfTile(tiles.id, tile)
                                                    : std::nullopt) {
                anchor.thing = &sceneView.things->thingOf(*piece);
                anchor.piece = *piece;
            }
            found_.push_back(anchor);
        });
}

LightVariation variationOf(const Light& light, const InstanceAnchor& anchor, double hour) {
    LightVariation variation{.pose = anchor.pose, .seed = light.id + anchor.seed * 0xc2b2ae3dU};
    if (const auto* color = std::get_if<std::string>(propertyOf(anchor, light.fromProperty->color)))
        variation.color = parseColor(*color);
    variation.gain = std::clamp(
        numberIn(propertyOf(anchor, light.fromProperty->intensity)).value_or(1), -100.0, 100.0);

    std::optional<double> size = numberIn(propertyOf(anchor, light.fromProperty->size));
    if (!size && light.fromProperty->size == "shape" && anchor.size != Vec2())
        size = std::max(anchor.size.x, anchor.size.y) / 2;
    if (const double own = light.innerRadius.at(hour) + light.fade.at(hour); size && own > 0)
        variation.scale = std::clamp(*size, 0.0, limits::coordinate) / own;
    return variation;
}

} // namespace duskline
