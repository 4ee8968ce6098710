#include "frame/water_evaluator.h"

#include "scene/picks.h"

namespace duskline {

WaterState WaterEvaluator::lookOf(const Water& water, std::size_t group) const {
    const double hour = sceneView_.hour;
    WaterState state;
    state.key = water.key.at(hour);
    state.color = water.color.at(hour);
    state.ripple = std::min(water.ripple.at(hour) * (1 + frame_.weather.rain), 1.0);
    state.reflection = water.reflection.at(hour);
    state.glint = water.glint.at(hour);
    state.group = group;
    return state;
}

std::optional<WaterState> WaterEvaluator::areaOf(const Water& water, Vec2 shift,
                                                 std::size_t group) const {
    if (water.art.active || pointCount(water.points) < 3)
        return std::nullopt;
    WaterState state = lookOf(water, group);
    state.area = &water.points;
    state.origin = water.position.at(sceneView_.hour) + shift;
    state.bounds = boundsOf(water.points).moved(state.origin);
    state.key.a = 0; // It is drawn with no art to compare.
    return state.bounds.overlaps(area_) ? std::optional(state) : std::nullopt;
}

void WaterEvaluator::note(const Object& object, std::size_t first) {
    if (!frame_.paintedWaters.empty())
        frame_.listedScratch.emplace_back(&object, first, frame_.layerScratch.size());
}

void WaterEvaluator::addShape(SpriteState shape, WaterState& state) {
    shape.tint = {};
    shape.glow = {0, 0, 0};
    shape.blend = BlendMode::Normal;
    shape.group = frame_.plainGroup;
    const Rect box = shape.frame.boundsOf(shape.shown);
    state.bounds = state.spriteCount++ == 0 ? box : state.bounds.united(box);
    frame_.waterShapes.push_back(shape);
}

void WaterEvaluator::addShapeOf(const Tiles& tiles, const Water& water, Vec2 shift, double time,
                                WaterState& state) {
    const Shared<SheetArts>& arts = sceneView_.assets.sheetArts();
    const Affine placed = Affine{shift}.after(frameOf(tiles, sceneView_.hour));
    const TileChunks::Request request{placed.inverse().boundsOf(area_),
                                      frame_.paddedView.zoom *
                                          std::min(placed.xAxis.x, placed.yAxis.y),
                                      time,
                                      {}};
    SpriteState shape;
    shape.prefiltered = true;
    shape.filter = request.zoom < 0.999 ? Filter::Linear : tiles.filter;
    for (const TileChunks::Piece& piece : frame_.chunks.piecesOf(
             frame_.tileSurfaces.pickedOf(tiles, water.art, sceneView_.scene.sheets, arts), arts,
             request)) {
        shape.surface = piece.surface;
        shape.frame = placed.after(piece.frame);
        shape.shown = piece.shown;
        addShape(shape, state);
    }
}

void WaterEvaluator::finishLayer(const Layer& layer, std::size_t level, std::size_t group,
                                 double time) {
    auto& entries = frame_.layerScratch;
    for (const auto& [home, water] : frame_.paintedWaters) {
        if (home != level)
            continue;
        if (const Id named = layerOf(water->art, sceneView_.scene);
            named != layer.id && (named != sceneId || !water->art.layerName.empty()))
            continue;
        WaterState state = lookOf(*water, group);
        state.firstSprite = frame_.waterShapes.size();
        DrawKey key{-limits::coordinate * 10, 0};
        for (const auto& [object, first, end] : frame_.listedScratch) {
            const auto* sprite = std::get_if<Sprite>(object);
            const bool showsTiles = sprite != nullptr && sprite->fromTiles; // As a whirlpool does.
            if (!showsTiles && !picks(water->art, sceneView_.scene.sheets, *object))
                continue;
            if (const auto* tiles = std::get_if<Tiles>(object))
                addShapeOf(*tiles, *water, sceneView_.shiftOf(layer), time, state);
            for (std::size_t i = first; i < end; ++i) {
                key = std::max(key, entries[i].first);
                if (const auto* art = std::get_if<SpriteState>(&entries[i].second);
                    art && sprite && !showsTiles)
                    addShape(*art, state);
            }
        }
        if (state.spriteCount > 0)
            entries.emplace_back(key, DrawItem(state));
    }
    frame_.listedScratch.clear();
}

} // namespace duskline
