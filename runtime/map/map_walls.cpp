#include "runtime/map/map_walls.h"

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
        for (Vec2& point : ring)
            point = point + step;
        all.push_back(std::move(ring));
    }
}

} // namespace

void MapWalls::beginFrame() {
    constexpr std::size_t idleFrames = 300;
    constexpr std::size_t plenty = 64; // An outline that is being dragged leaves one each frame.
    ++frame_;
    const std::size_t patience = merged_.size() > plenty ? 8 : idleFrames;
    merged_.remove_if([&](const Merged& merged) { return merged.lastUsed + patience < frame_; });
}

MapWalls::Shapes MapWalls::shapesOn(const Object& object, const Occluder& occluder,
                                    const Staging& staging) {
    const double hour = staging.hour;
    const auto closedIf = [](bool closed, Rings rings) {
        return closed ? Shapes{std::move(rings), {}} : Shapes{{}, std::move(rings)};
    };
    if (!occluder.borrowsShape())
        return closedIf(
            occluder.shape != OccluderShape::Wall,
            transformed(outlineOf(occluder, hour), carrierOf(object, staging).value().pose));
    const bool isCollision = occluder.shape == OccluderShape::Collision;
    if (const auto* marker = std::get_if<Marker>(&object))
        return closedIf(marker->shape != MarkerShape::Line,
                        isCollision ? Rings() : outlineOf(*marker, hour));

    const auto& sprite = std::get<Sprite>(object);
    const Vec2 size = staging.assets.sizeOf(sprite);
    const Affine frame = frameOf(sprite, size, hour);
    if (!isCollision)
        return {transformed({ringOf({sprite.cropFrom.at(hour), sprite.cropTo.at(hour)})}, frame),
                {}};
    const Sheet* sheet = findSheet(staging.scene.sheets, sprite.sheet);
    const std::optional<TileId> id = sheet ? sheet->find(sprite.frame) : std::nullopt;
    if (!id || frame.area() == 0)
        return {};
    const Affine fromPixels = frame.after(Affine::scaling(Vec2{1, 1} / size));
    return {transformed(sheet->tile(*id).solids, fromPixels),
            transformed(sheet->tile(*id).walls, fromPixels)};
}

void MapWalls::divide(Merged& merged, const Occluder& occluder) {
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
                transformed(merged.ownOutline, carrierOf(stamp, *sheet).pose);
        else if (occluder.shape == OccluderShape::Collision)
            shapes = {transformed(sheet->tile(stamp.tile).solids, stamp.place),
                      transformed(sheet->tile(stamp.tile).walls, stamp.place)};
        else
            shapes.solids = {grid.layout().cell};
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
        const auto [entry, isNew] = indices.try_emplace(
            {std::floor(tile.y / side), std::floor(tile.x / side)}, bounds.size());
        if (isNew) {
            bounds.push_back(box);
            merged.regions.emplace_back();
        }
        bounds[entry->second] = bounds[entry->second].united(box);
        merged.regions[entry->second].tiles.push_back(tile);
    }
    merged.tree.build(bounds);
}

void MapWalls::merge(Region& region, const std::vector<Shapes>& stamps) {
    Rings pieces;
    for (const PlacedTile& tile : std::exchange(region.tiles, {})) {
        append(pieces, stamps[tile.stamp].solids, tile.anchor());
        append(region.walls, stamps[tile.stamp].walls, tile.anchor());
    }
    region.islands = unionOf(pieces);
}

MapWalls::Merged& MapWalls::mergedFor(const Tiles& tiles, const Occluder& occluder,
                                      const Staging& staging) {
    const Rings own = outlineOf(occluder, staging.hour);
    auto entry = std::ranges::find_if(merged_, [&](const Merged& merged) {
        return merged.grid.get() == tiles.grid.get() && merged.shape == occluder.shape &&
               merged.selector == occluder.forEach && merged.ownOutline == own &&
               areSame(merged.sheets, staging.scene.sheets);
    });
    if (entry == merged_.end()) {
        entry = merged_.insert(
            entry, {tiles.grid, staging.scene.sheets, occluder.forEach, occluder.shape, own});
        divide(*entry, occluder);
    }
    entry->lastUsed = frame_;
    return *entry;
}

void MapWalls::forEachOutline(const Staging& staging, const Occluder& occluder, const Rect& area,
                              const Visitor& visit) {
    // An outline of its own has its position in it already.
    const Vec2 offset = occluder.borrowsShape() ? occluder.position.at(staging.hour) : Vec2();
    forEachPicked(staging.scene, occluder.forEach, [&](const Layer& layer, const Object& object) {
        const Affine moved{offset + staging.shiftOf(layer)};
        const auto offer = [&](const Rings& rings, const Affine& frame, bool closed) {
            if (pointCount(rings) > 1 && frame.boundsOf(boundsOf(rings)).touches(area))
                visit(transformed(rings, frame), closed);
        };
        const auto* tiles = std::get_if<Tiles>(&object);
        if (tiles == nullptr) {
            const Shapes shapes = shapesOn(object, occluder, staging);
            for (const Ring& solid : shapes.solids)
                offer({solid}, moved, true);
            offer(shapes.walls, moved, false);
            return;
        }
        const Affine frame = moved.after(frameOf(*tiles, staging.hour));
        Merged& merged = mergedFor(*tiles, occluder, staging);
        // Whole regions, so that what is offered changes seldom as the camera moves.
        merged.tree.forEachTouching(frame.inverse().boundsOf(area), [&](std::size_t index) {
            Region& region = merged.regions[index];
            if (!region.tiles.empty())
                merge(region, merged.stamps);
            for (const Rings& island : region.islands)
                visit(transformed(island, frame), true);
            if (!region.walls.empty())
                visit(transformed(region.walls, frame), false);
        });
    });
}

} // namespace duskline
