#include "frame/side/terrain.h"

#include "scene/placement.h"

#include <utility>

namespace duskline {

namespace {

constexpr Rect wholeScene{{-1e15, -1e15}, {1e15, 1e15}};

/// A level's size is often left as it was, so solids that lie well outside it set the edge.
Rect levelOf(const Rect& bounds, const Rect& solids) {
    constexpr double overhang = 256;
    const auto edge = [](double own, double solid) { return solid > own + overhang ? solid : own; };
    return {{-edge(-bounds.min.x, -solids.min.x), -edge(-bounds.min.y, -solids.min.y)},
            {edge(bounds.max.x, solids.max.x), edge(bounds.max.y, solids.max.y)}};
}

Rect unitedWith(Rect bounds, std::span<const OccluderInstance> solids) {
    for (const OccluderInstance& solid : solids)
        bounds = bounds.united(boundsOf(solid.outline));
    return bounds;
}

/// Whether a place sees the sky may hang on any of them, near the view or not.
template <class Visitor>
void forEachLevelOf(const NearbyObjects& nearby, Visitor visit) {
    nearby.forEachNeighbour([](const NeighbourView&) { return true; }, std::ref(visit));
    visit(nearby);
}

} // namespace

void Terrain::update(const NearbyObjects& nearby) {
    const Scene& scene = nearby.sceneView.scene;
    auto& [tiled, loose] = parts_;
    walls_.beginFrame();
    const bool isRetiled = haveTilesChanged(nearby);
    if (isRetiled) {
        gather(nearby, MapWalls::Carriers::Tiles, tiled_, tiled);
        tileBounds_ = unitedWith({}, tiled_);
    }
    gather(nearby, MapWalls::Carriers::Objects, loose_, loose);

    Rect whole = scene.bounds();
    rooms_.swap(earlierRooms_);
    rooms_.clear();
    if (!nearby.around.empty())
        forEachLevelOf(nearby, [&](const NearbyObjects& level) {
            rooms_.push_back({level.sceneView.scene.bounds(), level.sceneView.scene.openEdges});
            whole = whole.united(rooms_.back().bounds);
        });
    const std::tuple settings(levelOf(whole, unitedWith(tileBounds_, loose_)),
                              rooms_.empty() ? scene.openEdges : OpenEdges(),
                              scene.environment.sky.reach);
    const bool isResized = settings != std::tie(level_, open_, reach_) || rooms_ != earlierRooms_;
    std::tie(level_, open_, reach_) = settings;
    if (isResized)
        tiled.drawnVersion = loose.drawnVersion = std::nullopt;
    if (isRetiled || isResized)
        finish(tiled_, false, tiled);
    finish(loose_, true, loose);
}

bool Terrain::haveTilesChanged(const NearbyObjects& nearby) {
    sources_.clear();
    forEachLevelOf(nearby, [&](const NearbyObjects& level) { findTileSources(level); });
    sources_.swap(tileSources_);
    return sources_ != tileSources_;
}

void Terrain::findTileSources(const NearbyObjects& nearby) {
    const SceneView& sceneView = nearby.sceneView;
    nearby.forEach<Occluder>(Role::Caster, wholeScene, [&](const Occluder& occluder, Vec2) {
        const auto addSource = [&](const MapWalls::TileKey& key) {
            sources_.push_back({key, occluder.id, occluder.lightDepth.at(sceneView.hour),
                                occluder.passes.at(sceneView.hour)});
        };
        if (occluder.isRepeated() && occluder.height.at(sceneView.hour) > 0)
            walls_.forEachTileKey(sceneView, occluder, std::cref(addSource));
    });
}

void Terrain::gather(const NearbyObjects& nearby, MapWalls::Carriers carriers, Solids& solids,
                     Part& part) {
    solids.clear();
    part.owners.clear();
    part.glass.clear();
    forEachLevelOf(nearby,
                   [&](const NearbyObjects& level) { gatherLevel(level, carriers, solids, part); });
}

void Terrain::gatherLevel(const NearbyObjects& nearby, MapWalls::Carriers carriers, Solids& solids,
                          Part& part) {
    const SceneView& sceneView = nearby.sceneView;
    const double hour = sceneView.hour;
    const bool takesObjects = carriers == MapWalls::Carriers::Objects;
    const auto add = [&](const auto& owner, const Rings& outline, bool closed, Color passes) {
        if (owner.height.at(hour) <= 0 || pointCount(outline) < 2)
            return true;
        OccluderInstance& instance = solids.add();
        refill(instance.outline, outline);
        instance.closed = closed;
        instance.height = endlessHeight;
        instance.lightDepth = owner.lightDepth.at(hour);
        if (isGlass(passes)) {
            appendGlass({.isClosed = closed, .passes = passes}, instance.outline, ringBounds_,
                        part.glass);
            solids.dropLast();
        } else {
            part.owners.push_back(nearby.ownerOf(owner.id));
        }
        return true;
    };
    const auto visit = [&](const Object& object, Vec2 shift) {
        if (const auto* occluder = std::get_if<Occluder>(&object); occluder && occluder->visible) {
            const auto addCopy = [&](const Rings& outline, bool closed) {
                return add(*occluder, outline, closed, occluder->passes.at(hour));
            };
            if (occluder->isRepeated()) {
                walls_.forEachOutline(sceneView, *occluder, wholeScene, std::cref(addCopy),
                                      carriers);
            } else if (takesObjects) {
                trace(*occluder, hour, {shift}, outline_);
                addCopy(outline_, occluder->shape != OccluderShape::Wall);
            }
        } else if (const auto* sprite = std::get_if<Sprite>(&object);
                   takesObjects && sprite && sprite->visible && !sprite->outline.empty()) {
            if (const Vec2 size = sceneView.assets.sizeOf(*sprite);
                size.x > 0 && size.y > 0 && sprite->opacity.at(hour) > 0) {
                trace(*sprite, size, hour, {shift}, outline_);
                add(*sprite, outline_, true, {0, 0, 0});
            }
        }
    };
    for (std::size_t layer = 0; layer < sceneView.scene.layers.size(); ++layer)
        nearby.forEachIn(layer, Role::Caster, wholeScene, visit);
}

void Terrain::finish(Solids& solids, bool hasWalls, Part& part) {
    const std::size_t own = solids.size();
    const auto add = [&](std::initializer_list<Vec2> points, double lightDepth) {
        OccluderInstance& solid = solids.add();
        refill(solid.outline, {});
        solid.outline.resize(std::max(solid.outline.size(), std::size_t{1}));
        solid.outline[0].assign(points);
        solid.closed = points.size() > 2;
        solid.height = endlessHeight;
        solid.lightDepth = lightDepth;
    };
    const Rect box = level_.grown(0.5);
    const double far = 64 * (length(level_.size()) + 4 * reach_); // Past the lowest ray's run.
    const auto addSide = [&](bool isOpen, double x, double way) {
        // Ground that touches the edge goes on for ever, or its cut face and its caves would be
        // lit.
        const double inner = x - 1.5 * way;
        if (const auto ground = groundAt(inner, wholeScene, std::span(solids).first(own)))
            add({{inner, ground->first},
                 {x + way * far, ground->first},
                 {x + way * far, box.max.y + far},
                 {inner, box.max.y + far}},
                ground->second);
        if (hasWalls && !isOpen)
            add({{x, box.min.y}, {x, box.max.y + far}}, 0);
    };
    addSide(open_.left, box.min.x, -1);
    addSide(open_.right, box.max.x, 1);
    if (hasWalls && !open_.top)
        add({box.min, {box.max.x, box.min.y}}, 0);
    findOuterWalls(rooms_, level_, std::span(solids).first(own), hasWalls, outerWalls_);
    for (const OuterWall& wall : outerWalls_)
        add({wall.from, wall.to}, wall.lightDepth);
    // So does ground that the top edge cuts off.
    for (std::size_t i = 0; i < solids.size() && open_.top; ++i) {
        lids_.clear();
        for (const Ring& ring : solids[i].outline)
            forEachSide(ring, true, [&](Vec2 from, Vec2 to) {
                if (solids[i].closed && from.x != to.x && std::abs(from.y - level_.min.y) < 0.25 &&
                    from.y == to.y)
                    lids_.emplace_back(from.x, to.x);
            });
        for (const auto& [from, to] : lids_)
            add({{from, box.min.y}, {to, box.min.y}}, 0);
    }
    part.field.update(solids);
    part.owners.resize(own);
    part.owners.resize(solids.size(), sceneId);
    while (solids.size() > own)
        solids.dropLast();

    if (std::exchange(part.drawnVersion, part.field.version()) != part.field.version()) {
        part.horizon.build(part.field, level_.grown(2 * reach_), reach_ / 128);
        ++version_;
    }
}

float Terrain::skySeenFrom(Vec2 point, std::size_t first, std::size_t stride) const {
    std::size_t seen = 0;
    for (std::size_t i = first; i < HorizonMap::directions; i += stride)
        seen +=
            parts_[0].horizon.seesSky(point, i) && parts_[1].horizon.seesSky(point, i) ? stride : 0;
    return float(seen) / HorizonMap::directions;
}

} // namespace duskline
