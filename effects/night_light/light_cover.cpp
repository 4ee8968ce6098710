#include "effects/night_light/light_cover.h"

#include "frame/light_map_resolution.h"

namespace duskline {

namespace {

/// Where a light that lies flat can fall, in texels.
class Reach {
public:
    Reach(const LightState& light, const View& map, double margin = 0)
        : centre_(map.toPixels(light.position)), radius_(light.radius() * map.zoom + margin),
          margin_(margin), axis_(light.axis), rim_(direction(light.outerCone / 2)),
          isCone_(light.isSpot() && light.halfLength == 0 && light.outline.sides.empty()) {}

    [[nodiscard]] bool touches(const Rect& cell) const {
        const Vec2 nearest = Vec2{std::clamp(centre_.x, cell.min.x, cell.max.x),
                                  std::clamp(centre_.y, cell.min.y, cell.max.y)} -
                             centre_;
        if (dot(nearest, nearest) > radius_ * radius_)
            return false;
        if (!isCone_)
            return true;
        const Vec2 way = cell.centre() - centre_;
        const Vec2 folded{dot(way, axis_), std::abs(cross(axis_, way))};
        const double outside = cross(rim_, folded);
        const double away = outside > 0 && dot(rim_, folded) < 0 ? length(folded) : outside;
        return away <= 0.71 * CellRect::side + margin_;
    }

private:
    Vec2 centre_;
    double radius_;
    double margin_;
    Vec2 axis_;
    Vec2 rim_;
    bool isCone_;
};

} // namespace

void LightCover::find(const LightState& light, const LightJob& job, const ShadowLists& shadows,
                      const ShadowLists::Fan& fan) {
    using Cell = CellMask::Cell;
    open_.clear();
    shaded_.clear();
    const Rect bounds = job.texelsOf(light);
    const bool hasEdges = fan.hasEdges();
    const CellRect cells = CellRect::round(bounds);
    constexpr int worthCutting = 16;
    // What stands takes the light of the ground under it, which a cell does not tell.
    if (job.relief != nullptr || cells.count() < worthCutting || (!hasEdges && !light.isSpot())) {
        (hasEdges || job.shadowMapOf(light) != nullptr ? shaded_ : open_).push_back(bounds);
        return;
    }

    const Reach reach(light, job.map);
    openCells_.reset(cells, Cell::Spare);
    shadedCells_.reset(cells, Cell::Spare);
    cells.forEach([&](int x, int y) {
        const Rect centres = pixelsOfCell(x, y).grown(-0.4);
        if (!reach.touches(centres))
            return;
        const ShadowLists::Shade shade =
            hasEdges ? shadows.shadeOf(centres, fan) : ShadowLists::Shade::None;
        openCells_.at(x, y) = shade == ShadowLists::Shade::None ? Cell::Needed : Cell::Barred;
        if (shade == ShadowLists::Shade::Partial)
            shadedCells_.at(x, y) = Cell::Needed;
    });
    for (const Rect& block : shadedCells_.cover()) {
        shaded_.push_back(block.within(bounds));
        openCells_.fill(CellRect::round(block), Cell::Barred);
    }
    for (const Rect& block : openCells_.cover())
        open_.push_back(block.within(bounds));
}

void findLitCells(std::span<const LightState> lights, const SceneTexture* map, const View& view,
                  CellMask& cells) {
    constexpr double crowded = 16; // Lights on the average pixel.
    const Rect all{{}, view.pixels()};
    double area = 0;
    for (const LightState& light : lights)
        area += light.bounds().within(view.bounds()).area();
    const bool isAllLit = map == nullptr || area > crowded * view.bounds().area();
    cells.reset(CellRect::round(all), isAllLit ? CellMask::Cell::Needed : CellMask::Cell::Spare);
    if (isAllLit)
        return;
    // Coarse sums are filtered into the map, and that onto the art.
    const double margin = 1.5 * (coarsestStep + view.zoom / map->view.zoom) + 1;
    for (const LightState& light : lights) {
        const Reach reach(light, view, margin);
        const Rect box = light.bounds();
        CellRect::round(
            Rect{view.toPixels(box.min), view.toPixels(box.max)}.grown(margin).within(all))
            .forEach([&](int x, int y) {
                if (cells.needs(x, y) || light.hasDepth || reach.touches(pixelsOfCell(x, y)))
                    cells.at(x, y) = CellMask::Cell::Needed;
            });
    }
}

} // namespace duskline
