#include "exchange/autolight/side_survey.h"

#include "exchange/autolight/backdrop_finder.h"
#include "exchange/autolight/pixel_shares.h"
#include "frame/instancing/map_walls.h"
#include "scene/art_scale.h"
#include "scene/placement.h"
#include "scene/walk.h"

namespace duskline {

namespace {

/// Says what lies at a point of a level.
class LevelSampler {
public:
    LevelSampler(const Scene& scene, const Assets& assets, std::vector<Occluder> solids,
                 std::size_t backdrops)
        : view_{scene, assets, scene.startHour(), std::nullopt, nullptr},
          solids_(std::move(solids)), backdrops_(backdrops) {}

    bool isSolid(Vec2 point) {
        constexpr double hair = 1.5; // A platform may be a line.
        bool found = false;
        const auto look = [&](const Rings& outline, bool closed) {
            found = found || (closed ? contains(outline, point)
                                     : distanceToOutline(outline, false, point) < hair);
            return !found;
        };
        for (const Occluder& solid : solids_) {
            if (solid.isRepeated()) {
                walls_.forEachOutline(view_, solid, Rect{point, point}.grown(hair), look);
            } else {
                trace(solid, view_.hour, {}, outline_);
                look(outline_, solid.shape != OccluderShape::Wall);
            }
        }
        return found;
    }

    bool meetsSolid(Vec2 from, Vec2 step) {
        for (int i = 0; i <= 4; ++i)
            if (isSolid(from + step * (i / 4.0)))
                return true;
        return false;
    }

    /// Whether no wall is painted there, or else a sky is.
    [[nodiscard]] bool showsSky(Vec2 point) const {
        bool isSky = true;
        const auto cover = [&](const Picture* picture) {
            if (const PixelShares shares(picture); shares.solid > 0.9)
                isSky = shares.skyBlue > 0.5 || shares.luma > 0.75;
        };
        for (const Layer& layer : std::span(view_.scene.layers).subspan(backdrops_)) {
            for (const Object& object : layer.objects) {
                if (!layer.visible || !entityOf(object).visible)
                    continue;
                if (const auto* sprite = std::get_if<Sprite>(&object);
                    sprite &&
                    view_.assets.frameOf(*sprite, 0, 0).boundsOf({{}, {1, 1}}).contains(point))
                    cover(view_.assets.surfaceOf(*sprite).image);
                if (const auto* tiles = std::get_if<Tiles>(&object); tiles && tiles->grid)
                    forEachPictureAt(*tiles, point, cover);
            }
        }
        return isSky;
    }

private:
    template <class Visitor>
    void forEachPictureAt(const Tiles& tiles, Vec2 point, Visitor visit) const {
        const Vec2 own = frameOf(tiles, 0).unmap(point);
        tiles.grid->forEachNear({own, own}, [&](const PlacedTile& tile) {
            const Stamp& stamp = tiles.grid->stamps()[tile.stamp];
            const SheetArt* art = view_.assets.artOf(stamp.sheet);
            if (art != nullptr && stamp.place.boundsOf({{}, art->sheet().sizeOf(stamp.tile)})
                                      .contains(own - tile.anchor()))
                visit(art->surfaceOf(stamp.tile).image);
        });
    }

    const SceneView view_;
    const std::vector<Occluder> solids_;
    const std::size_t backdrops_;
    MapWalls walls_;
    Rings outline_;
};

/// Where there is gravity, nearly all of a level's characters and items are placed on something.
bool haveFallen(const Scene& scene, LevelSampler& sampler) {
    constexpr int mostLooks = 48;
    const double cell = 32 * scaleOfArt(scene);
    int all = 0;
    int resting = 0;
    int beside = 0;
    forEachShown(scene, [&](const Object& object, const Layer&) {
        const auto* marker = std::get_if<Marker>(&object);
        if (marker == nullptr || marker->hasPoints() || all == mostLooks)
            return;
        const Rect box = outlineBoundsOf(object, 0).value_or(Rect().moved(marker->position.at(0)));
        const Vec2 middle = box.centre() - Vec2{0, box.isEmpty() ? cell / 4 : 0};
        if (std::max(box.size().x, box.size().y) > 4 * cell || sampler.isSolid(middle))
            return;
        ++all;
        resting += sampler.meetsSolid({middle.x, box.max.y}, {0, 0.6 * cell}) ? 1 : 0;
        beside += sampler.meetsSolid({middle.x, box.min.y - 1}, {0, -0.6 * cell}) ? 1 : 0;
    });
    return resting >= 3 && resting > 0.7 * all && resting > 4 * beside;
}

/// Whether the air along an edge is mostly sky. One that is all solid is left open.
bool isOpen(LevelSampler& sampler, Vec2 from, Vec2 to) {
    constexpr int looks = 48;
    int sky = 0;
    int wall = 0;
    for (int i = 0; i < looks; ++i)
        if (const Vec2 point = from + (to - from) * ((i + 0.5) / looks); !sampler.isSolid(point))
            ++(sampler.showsSky(point) ? sky : wall);
    return sky > 0 ? 3 * sky >= wall : wall == 0;
}

} // namespace

SideSurvey::SideSurvey(const Scene& scene, const Assets& assets)
    : backdrops(backdropCountOf(scene)) {
    std::vector<Occluder> solids;
    forEachShown(scene, [&](const Object& object, const Layer&) {
        if (const auto* occluder = std::get_if<Occluder>(&object))
            solids.push_back(*occluder);
    });
    if (solids.empty())
        ground = findGround(scene, assets);
    for (const FoundGround& found : ground)
        solids.push_back(found.occluder);

    LevelSampler sampler(scene, assets, std::move(solids), backdrops);
    isLikely =
        backdrops > 0 || hasHorizon(scene) || namesPlatforms(scene) || haveFallen(scene, sampler);
    const Rect box = scene.bounds().grown(-3);
    openEdges.top = isOpen(sampler, box.min, {box.max.x, box.min.y});
    // Under an open top, a shut side would only throw a long shadow from nothing.
    const bool seesSky = openEdges.top && !sampler.isSolid({box.centre().x, box.min.y});
    openEdges.left = seesSky || isOpen(sampler, box.min, {box.min.x, box.max.y});
    openEdges.right = seesSky || isOpen(sampler, {box.max.x, box.min.y}, box.max);
}

} // namespace duskline
