#include "frame/levels/surroundings.h"

#include "scene/placement.h"
#include "scene/project/commons.h"
#include "scene/states/state_overlay.h"
#include "scene/walk.h"

namespace duskline {

namespace {

/// What is repeated has only an offset, from what it stands on.
bool hasPlaceOfItsOwn(const Object& object) {
    const auto* occluder = std::get_if<Occluder>(&object);
    return partOf<Placed>(object) != nullptr && !canBeRule(object) &&
           (occluder == nullptr || !occluder->isRepeated());
}

void crop(Tiles& tiles, const Rect& area) {
    if (!tiles.grid || tiles.position.isKeyed() || frameOf(tiles, 0).area() <= 0)
        return;
    std::vector<PlacedTile> near;
    tiles.grid->forEachNear(frameOf(tiles, 0).inverse().boundsOf(area),
                            [&](const PlacedTile& tile) { near.push_back(tile); });
    if (near.size() < tiles.grid->tiles().size())
        tiles.grid = Shared(TileGrid(tiles.grid->layout(), tiles.grid->stamps(), std::move(near)));
}

/// A sprite's size is not known without its image, and a light's reach hangs on the hour.
bool isOutside(const Object& object, const Rect& area) {
    if (!hasPlaceOfItsOwn(object) || partOf<Placed>(object)->position.isKeyed())
        return false;
    const std::optional<Rect> box = outlineBoundsOf(object, 0);
    return box && !box->touches(area);
}

} // namespace

Scene placedBeside(Scene level, Vec2 step, const Rect& area) {
    const auto moved = [&](const Animated<Vec2>& position) {
        return position.transformed([&](Vec2 point) { return point + step; });
    };
    level.map.reset();
    std::set<Id> placed;
    for (Layer& layer : level.layers) {
        // Its parallax is about its own camera.
        if (layer.backdrop || layer.parallax != Layer().parallax)
            layer.objects.clear();
        for (Object& object : layer.objects) {
            if (!hasPlaceOfItsOwn(object))
                continue;
            partOf<Placed>(object)->position = moved(partOf<Placed>(object)->position);
            placed.insert(entityOf(object).id);
            if (auto* tiles = std::get_if<Tiles>(&object))
                crop(*tiles, area);
        }
        std::erase_if(layer.objects, [&](const Object& object) { return isOutside(object, area); });
    }
    for (State& state : level.states)
        for (Change& change : state.changes)
            if (change.row->key == "position" && !change.scales &&
                placed.contains(change.subject.id))
                change.value = moved(std::get<Animated<Vec2>>(change.value));
    const Rect bounds = level.bounds().moved(step).within(area);
    level.topLeft = bounds.min;
    level.size = bounds.max;
    return level;
}

} // namespace duskline
