#include "frame/instancing/map_walls.h"

#include "base/polygon_union.h"
#include "scene/picks.h"
#include "scene/placement.h"

#include <utility>

namespace duskline {

namespace {

bool areSame(const Sheets& a, const Sheets& b) {
    return std::ranges::equal(a, b, [](const auto& one, const auto& other) {
        return one.second.get() == other.second.get() && one.first == other.first;
    });
}

void append(Rings& all, const Rings& more, Vec2 step) {
    for (Ring ring : more) {
        if (ring.empty())
            continue;
        for (Vec2& point : ring)
            point = point + step;
        all.push_back(std::move(ring));
    }
}

/// What moves its copies on a layer. An outline of its own has its position in it already.
Affine placeOf(const Occluder& occluder, const Layer& layer, const SceneView& sceneView) {
    return {(occluder.borrowsShape() ? occluder.position.at(sceneView.hour) : Vec2()) +
            sceneView.shiftOf(layer)};
}

} // namespace

void MapWalls::beginFrame() {
    constexpr std::size_t idleFrames = 300;
    constexpr std::size_t plenty = 64; // An outline that is being dragged leaves one each frame.
    ++frame_;
    const std::size_t patience = merged_.size() > plenty ? 8 : idleFrames;
    merged_.remove_if([&](const Merged& merged) { return merged.lastUsed + patience < frame_; });
    forgetRegionsIfMany();
}

void MapWalls::forgetRegionsIfMany() {
    constexpr std::size_t mostPoints = 600'000;
    if (points_ <= mostPoints)
        return;
    std::vector<Region*> held;
    for (Merged& merged : merged_)
        for (Region& region : merged.regions)
            if (region.lastUsed > 0)
                held.push_back(&region);
    std::ranges::sort(held, std::greater(), &Region::lastUsed);
    points_ = 0;
    for (Region* region : held) {
        if (points_ < mostPoints / 2 || region->lastUsed + 1 >= frame_)
            points_ += region->points;
        else
            *region = {region->anchors};
    }
}

void MapWalls::findShapesOn(const Object& object, const Occluder& occluder,
                            const SceneView& sceneView) {
    const double hour = sceneView.hour;
    refill(shapes_.solids, {});
    refill(shapes_.walls, {});
    if (!occluder.borrowsShape()) {
        trace(occluder, hour, instanceAnchorOf(object, sceneView).value().pose,
              occluder.shape == OccluderShape::Wall ? shapes_.walls : shapes_.solids);
        return;
    }
    const bool isCollision = occluder.shape == OccluderShape::Collision;
    if (const auto* marker = std::get_if<Marker>(&object)) {
        if (!isCollision)
            trace(*marker, hour, {},
                  marker->shape == MarkerShape::Line ? shapes_.walls : shapes_.solids);
        return;
    }

    const auto& sprite = std::get<Sprite>(object);
    const Vec2 size = sceneView.assets.sizeOf(sprite);
    const Affine frame = frameOf(sprite, size, hour);
    const Sheet* sheet = findSheet(sceneView.scene.sheets, sprite.sheet);
    if (occluder.shape == OccluderShape::Art) {
        if (const Picture* picture = sceneView.assets.surfaceOf(sprite).image)
            refill(shapes_.solids, picture->outline(), frame);
    } else if (!isCollision) {
        refillWithBox(shapes_.solids, {sprite.cropFrom.at(hour), sprite.cropTo.at(hour)}, frame);
    } else if (sheet == nullptr || frame.area() <= 0) {
        return;
    } else if (const std::optional<TileId> id = sheet->find(sprite.frame)) {
        const Affine fromPixels = frame.after(Affine::scaling(Vec2{1, 1} / size));
        refill(shapes_.solids, sheet->tile(*id).solids, fromPixels);
        refill(shapes_.walls, sheet->tile(*id).walls, fromPixels);
    }
}

void MapWalls::divide(Merged& merged, const Occluder& occluder, const Assets& assets) {
    constexpr double cellsPerSide = 32;
    const TileGrid& grid = *merged.grid;
    std::vector<Rect> boxes;
    for (const Stamp& stamp : grid.stamps()) {
        Shapes& shapes = merged.stamps.emplace_back();
        const Sheet* sheet = findSheet(merged.sheets, stamp.sheet);
        if (!picksTile(merged.selector, merged.sheets, stamp.sheet, stamp.tile))
            shapes = {};
        else if (!occluder.borrowsShape())
            (occluder.shape == OccluderShape::Wall ? shapes.walls : shapes.solids) =
                transformed(merged.ownOutline, instanceAnchorOf(stamp, *sheet).pose);
        else if (occluder.shape == OccluderShape::Collision)
            shapes = {transformed(sheet->tile(stamp.tile).solids, stamp.place),
                      transformed(sheet->tile(stamp.tile).walls, stamp.place)};
        else if (occluder.shape == OccluderShape::Whole || occluder.shape == OccluderShape::Polygon)
            shapes.solids = {grid.layout().cell};
        else if (const SheetArt* art = assets.artOf(stamp.sheet);
                 const Picture* picture =
                     art != nullptr ? art->surfaceOf(stamp.tile).image : nullptr)
            shapes.solids = transformed(
                picture->outline(), stamp.place.after(Affine::scaling(sheet->sizeOf(stamp.tile))));
        boxes.push_back(boundsOf(shapes.solids).united(boundsOf(shapes.walls)));
    }

    const Vec2 cell = boundsOf(Rings{grid.layout().cell}).size();
    const double side = cellsPerSide * std::max({cell.x, cell.y, 1.0});
    std::map<std::pair<double, double>, std::size_t> indices;
    std::vector<Rect> bounds;
    for (const PlacedTile& tile : grid.tiles()) {
        const Rect box = boxes[tile.stamp].moved(tile.anchor());
        if (box.min.x > box.max.x)
            continue;
        const Rect anchor{tile.anchor(), tile.anchor()};
        const auto [entry, isNew] = indices.try_emplace(
            {std::floor(tile.y / side), std::floor(tile.x / side)}, bounds.size());
        if (isNew) {
            bounds.push_back(box);
            merged.regions.push_back({anchor});
        }
        bounds[entry->second] = bounds[entry->second].united(box);
        Rect& anchors = merged.regions[entry->second].anchors;
        anchors = anchors.united(anchor);
    }
    merged.tree.build(bounds);
}

void MapWalls::merge(Region& region, const Merged& merged) {
    Rings pieces;
    const Vec2 centre = boundsOf(Rings{merged.grid->layout().cell}).centre();
    const std::shared_ptr<const MapThings> things = merged.things.lock();
    merged.grid->forEachAnchoredIn(region.anchors.grown(0.5), [&](const PlacedTile& tile) {
        if (things && things->occupies(merged.frame.map(tile.anchor() + centre)))
            return;
        append(pieces, merged.stamps[tile.stamp].solids, tile.anchor());
        append(region.walls, merged.stamps[tile.stamp].walls, tile.anchor());
    });
    region.islands = unionOf(pieces);
    region.points = pointCount(region.walls);
    for (const Rings& island : region.islands)
        region.points += pointCount(island);
}

MapWalls::Merged& MapWalls::mergedFor(const Tiles& tiles, const Occluder& occluder,
                                      const SceneView& sceneView) {
    trace(occluder, sceneView.hour, {}, outline_);
    const Affine frame = sceneView.things ? frameOf(tiles, 0) : Affine();
    const Shared<SheetArts> arts =
        occluder.shape == OccluderShape::Art ? sceneView.assets.sheetArts() : Shared<SheetArts>();
    auto entry = std::ranges::find_if(merged_, [&](const Merged& merged) {
        return merged.grid.get() == tiles.grid.get() && merged.shape == occluder.shape &&
               !merged.things.owner_before(sceneView.things) &&
               !sceneView.things.owner_before(merged.things) && merged.frame == frame &&
               merged.arts.get() == arts.get() && merged.selector == occluder.forEach &&
               areAlike(merged.ownOutline, outline_) &&
               areSame(merged.sheets, sceneView.scene.sheets);
    });
    if (entry == merged_.end()) {
        merged_.remove_if([&](const Merged& merged) {
            return merged.lastUsed < frame_ && tiles.grid->changesSince(*merged.grid);
        });
        entry = merged_.insert(entry, {tiles.grid, sceneView.scene.sheets, occluder.forEach,
                                       occluder.shape, outline_, sceneView.things, frame, arts,
                                       ++serials_});
        divide(*entry, occluder, sceneView.assets);
    }
    entry->lastUsed = frame_;
    return *entry;
}

void MapWalls::forEachAtFeet(const SceneView& sceneView, const Occluder& occluder, const Rect& area,
                             const Visitor& visit) {
    trace(occluder, sceneView.hour, {}, outline_);
    if (pointCount(outline_) < 2)
        return;
    const Rect own = boundsOf(outline_);
    const auto reach = [&](const InstanceAnchor&) {
        return length(own.centre()) + length(own.size());
    };
    for (const InstanceAnchor& anchor :
         anchors_.find(sceneView, occluder.forEach, area, std::cref(reach), true)) {
        trace(occluder, sceneView.hour, anchor.pose, outline_);
        if (boundsOf(outline_).touches(area) &&
            !visit(outline_, occluder.shape != OccluderShape::Wall))
            return;
    }
}

void MapWalls::forEachTileKey(const SceneView& sceneView, const Occluder& occluder,
                              const std::function<void(const TileKey&)>& visit) {
    forEachPicked(sceneView.scene, occluder.forEach, [&](const Layer& layer, const Object& object) {
        if (const auto* tiles = std::get_if<Tiles>(&object))
            visit({mergedFor(*tiles, occluder, sceneView).serial,
                   placeOf(occluder, layer, sceneView).after(frameOf(*tiles, sceneView.hour))});
    });
}

void MapWalls::forEachOutline(const SceneView& sceneView, const Occluder& occluder,
                              const Rect& area, const Visitor& visit, Carriers carriers) {
    if (sceneView.things && !occluder.borrowsShape()) {
        forEachAtFeet(sceneView, occluder, area, visit);
        return;
    }
    bool goesOn = true;
    forEachPicked(sceneView.scene, occluder.forEach, [&](const Layer& layer, const Object& object) {
        const Affine moved = placeOf(occluder, layer, sceneView);
        const auto offer = [&](std::span<const Ring> rings, const Affine& frame, bool closed,
                               bool onlyIfNear) {
            refill(outline_, rings, frame);
            if (goesOn && pointCount(outline_) > 1 &&
                (!onlyIfNear || boundsOf(outline_).touches(area)))
                goesOn = visit(outline_, closed);
        };
        const auto* tiles = std::get_if<Tiles>(&object);
        if (carriers == (tiles != nullptr ? Carriers::Objects : Carriers::Tiles))
            return;
        if (tiles == nullptr) {
            if (const auto* sprite = std::get_if<Sprite>(&object);
                sprite && sceneView.standing(*sprite, {}))
                return;
            findShapesOn(object, occluder, sceneView);
            for (const Ring& solid : shapes_.solids)
                offer({&solid, 1}, moved, true, true);
            offer(shapes_.walls, moved, false, true);
            return;
        }
        const Affine frame = moved.after(frameOf(*tiles, sceneView.hour));
        Merged& merged = mergedFor(*tiles, occluder, sceneView);
        // Whole regions, so that what is offered changes seldom as the camera moves.
        merged.tree.forEachTouching(frame.inverse().boundsOf(area), [&](std::size_t index) {
            Region& region = merged.regions[index];
            if (!goesOn)
                return;
            if (std::exchange(region.lastUsed, frame_) == 0) {
                merge(region, merged);
                points_ += region.points;
            }
            for (const Rings& island : region.islands)
                offer(island, frame, true, false);
            offer(region.walls, frame, false, false);
        });
    });
}

} // namespace duskline
