#include "frame/things/map_things.h"

#include "base/sorted.h"
#include "frame/things/feet.h"
#include "frame/things/shape_guess.h"
#include "frame/things/stand_guess.h"

#include <deque>

namespace duskline {

namespace {

constexpr double widestCrown = 5; // In cells.

std::pair<double, double> rowAndColumn(Vec2 point) {
    return {std::round(point.y), std::round(point.x)};
}

} // namespace

void correct(Stance& stance, const Stance& rule) {
    stance.form = rule.form != ThingShape::Auto ? rule.form : stance.form;
    for (const auto number : {&Stance::footRise, &Stance::formDepth, &Stance::formHeight})
        stance.*number = rule.*number != 0 ? rule.*number : stance.*number;
}

MapThings::MapThings(MapSource source, const MapThings* earlier)
    : map_(std::move(source), earlier != nullptr ? &earlier->map_ : nullptr),
      owners_(map_.pieces().size()) {
    const Figures& figures = earlier != nullptr ? earlier->figures_ : figures_;
    std::vector<PieceGroup> groups = groupPieces(map_);
    const Drops drops = dropsIn(groups);
    for (PieceGroup& group : groups) {
        // A long isometric wall hides parts of itself, so each piece stands on its own cell.
        const bool isRun = map_.source().isIsometric &&
                           map_.boxOf(map_.pieces()[group[0]]) != boxOf(map_, group) &&
                           boxOf(map_, group).size().x > 6 * map_.cellSize().x;
        if (isRun)
            for (const std::uint32_t piece : group)
                addThing({piece}, drops, figures);
        else
            addThing(std::move(group), drops, figures);
    }
    tree_.build(standing_, [&](std::uint32_t index) {
        const Thing& thing = things_[index];
        return thing.box.united(thing.figure->footprint().moved(thing.box.min));
    });
    std::ranges::sort(byPlace_, {}, [&](std::uint32_t piece) {
        return rowAndColumn(map_.cellCentreOf(map_.pieces()[piece]));
    });
    findMasses();
}

bool MapThings::isMeantFor(const ThingRule& rule, const Thing& thing) const {
    return (rule.size == Vec2() || rule.size == thing.box.size()) &&
           std::ranges::any_of(thing.pieces, [&](std::uint32_t piece) {
               return map_.isPickedBy(rule.forEach, map_.pieces()[piece]);
           });
}

bool MapThings::isOverhead(const PieceGroup& group) const {
    return std::ranges::all_of(group, [&](std::uint32_t piece) {
        return map_.roleOf(map_.pieces()[piece]) == LayerRole::Overhead;
    });
}

MapThings::Drops MapThings::dropsIn(std::span<const PieceGroup> groups) const {
    std::map<std::uint32_t, std::vector<double>> seen;
    for (const PieceGroup& group : groups) {
        const Rect box = boxOf(map_, group);
        if (box.size().x > widestCrown * map_.cellSize().x || isOverhead(group))
            continue;
        for (const std::uint32_t index : group)
            if (const MapPieces::Piece& piece = map_.pieces()[index];
                map_.roleOf(piece) == LayerRole::Overhead)
                seen[piece.cutout].push_back(box.max.y - piece.y);
    }
    Drops drops;
    for (auto& [cutout, all] : seen)
        drops[cutout] = quantileOf(all, 0.5);
    return drops;
}

void MapThings::addThing(PieceGroup group, const Drops& drops, const Figures& earlier) {
    const Rect box = boxOf(map_, group);
    for (const std::uint32_t piece : group)
        owners_[piece] = std::uint32_t(things_.size());
    Thing& thing = things_.emplace_back(Thing{std::move(group), box});
    Stance stance;
    bool isJoined = false; // No one joins what is to lie flat.
    for (const ThingRule& rule : map_.source().rules) {
        if (isMeantFor(rule, thing)) {
            correct(stance, rule);
            isJoined = isJoined || rule.joins.active;
        }
    }
    if (stance.form == ThingShape::Flat || (stance.form == ThingShape::Auto && !isJoined &&
                                            !seemsToStand(map_, thing.pieces, groundShares_)))
        return;

    // Deep in a forest, map makers leave out the trunks that no one would see.
    const MapPieces::Piece& first = map_.pieces()[thing.pieces.front()];
    if (const auto drop = drops.find(first.cutout);
        drop != drops.end() && isOverhead(thing.pieces) &&
        box.size().x <= widestCrown * map_.cellSize().x) {
        // The mere tip of a crown, at the map's edge, would cast a lone patch from that height.
        Stance crown{ThingShape::Round,
                     std::clamp(box.max.y - first.y - drop->second, -0.75 * box.size().y, 0.0)};
        correct(crown, stance);
        stance = crown;
    }

    Layout layout;
    std::vector<Silhouette::Part> parts;
    for (const std::uint32_t index : thing.pieces) {
        const MapPieces::Piece& piece = map_.pieces()[index];
        parts.push_back(
            {&map_.cutoutOf(piece).shape, piece.x - int(box.min.x), piece.y - int(box.min.y)});
        layout.push_back({std::intptr_t(&map_.cutoutOf(piece)), parts.back().x, parts.back().y});
    }
    std::ranges::sort(layout);
    const Figure::Setting setting{map_.source().isIsometric, map_.cellSize().y,
                                  runsUpThePicture(map_, thing.pieces)};
    auto& [key, figure] = *figures_.try_emplace({std::move(layout), stance, setting}).first;
    if (const auto known = figure ? earlier.end() : earlier.find(key); known != earlier.end())
        figure = known->second;
    if (!figure) {
        Silhouette shape = Silhouette::unionOf(parts);
        if (stance.form == ThingShape::Auto)
            stance.form = guessShape(shape, setting);
        figure = std::make_shared<Figure>(std::move(shape), stance, setting);
    }
    thing.figure = figure;
    constexpr double largestAnimated = 256 * 256; // A torch on a castle does not change its shadow.
    thing.isAnimated = box.area() <= largestAnimated &&
                       std::ranges::any_of(thing.pieces, [&](std::uint32_t piece) {
                           const Cutout& cutout = map_.cutoutOf(map_.pieces()[piece]);
                           return cutout.art->sheet().tile(cutout.stamp.tile).animation.size() > 1;
                       });
    tallest_ = std::max(tallest_, figure->tallest());
    bounds_ = standing_.empty() ? box : bounds_.united(box);
    standing_.push_back(std::uint32_t(things_.size() - 1));
    byPlace_.insert(byPlace_.end(), thing.pieces.begin(), thing.pieces.end());
}

const Figure& MapThings::figureAt(const Thing& thing, double time) const {
    if (!thing.isAnimated)
        return *thing.figure;
    std::uint64_t hash = 0;
    for (const std::uint32_t piece : thing.pieces) {
        const Cutout& cutout = map_.cutoutOf(map_.pieces()[piece]);
        hash +=
            std::hash<TileId>()(cutout.art->sheet().shownAt(cutout.stamp.tile, time)) *
            (std::uint64_t{0x9e3779b97f4a7c15U} + std::uint64_t{2} * map_.pieces()[piece].cutout);
    }
    const std::lock_guard lock(mutex_);
    const auto [entry, isNew] = frames_.try_emplace({thing.figure.get(), hash});
    if (isNew) {
        std::deque<Silhouette> shapes;
        std::vector<Silhouette::Part> parts;
        for (const std::uint32_t index : thing.pieces) {
            const MapPieces::Piece& piece = map_.pieces()[index];
            const Cutout& cutout = map_.cutoutOf(piece);
            if (const Picture* picture = cutout.art->surfaceOf(cutout.stamp.tile, time).image)
                parts.push_back({&shapes.emplace_back(Silhouette::of(*picture, cutout.frame)),
                                 piece.x - int(thing.box.min.x), piece.y - int(thing.box.min.y)});
        }
        // A flame that flickers must not have every lamp round it cast its shadows again.
        constexpr double nearlyAll = 0.9;
        if (Silhouette shape = Silhouette::unionOf(parts);
            !shape.empty() &&
            double(shape.area()) < nearlyAll * double(thing.figure->silhouette().area()))
            entry->second = thing.figure->withSilhouette(std::move(shape));
    }
    const std::optional<Figure>& frame = entry->second;
    return frame ? *frame : *thing.figure;
}

// The pieces of a wall, and rows of wheat, would shade each other in stripes along their joints.
void MapThings::findMasses() {
    DisjointSets sets(things_.size());
    const Vec2 cellSize = map_.cellSize();
    const auto groundOf = [&](const Thing& thing) -> std::optional<Rect> {
        const Vec2 cells = thing.box.size() / cellSize;
        if (thing.figure->form() == ThingShape::Round)
            return cells.y <= 2 ? std::optional(thing.box) : std::nullopt;
        // The box round a larger one says too little of where it stands.
        return cells.x * cells.y < 64
                   ? std::optional(thing.figure->footprint().moved(thing.box.min))
                   : std::nullopt;
    };
    for (const std::uint32_t index : standing_) {
        const Thing& thing = things_[index];
        if (!groundOf(thing))
            continue;
        const Rect ground = groundOf(thing).value_or(Rect()).grown(2);
        forEachStanding(ground, [&](const Thing& other) {
            const double ratio = other.figure->tallest() / thing.figure->tallest();
            if (other.figure->form() == thing.figure->form() && ratio > 0.6 && ratio < 1.7 &&
                groundOf(other) && groundOf(other).value_or(Rect()).overlaps(ground))
                sets.unite(index, std::uint32_t(&other - things_.data()));
        });
    }
    // By place, so that neighbours differ, and a change elsewhere on the map changes nothing here.
    for (const std::uint32_t index : standing_) {
        const Vec2 cell = things_[sets.find(index)].foot() / map_.cellSize();
        things_[index].mass =
            1 + int(wrap(std::floor(2 * cell.x) + 19 * std::floor(2 * cell.y), highestMass));
    }
}

std::optional<std::uint32_t> MapThings::pieceAt(Vec2 point, bool onlyStanding) const {
    std::optional<std::uint32_t> found;
    if (Rect().grown(2 * limits::coordinate).contains(point))
        map_.forEachSolidAt(int(std::floor(point.x)), int(std::floor(point.y)),
                            [&](std::uint32_t piece) {
                                if (!found && (!onlyStanding || thingOf(piece).figure))
                                    found = piece;
                            });
    return found;
}

std::optional<std::uint32_t> MapThings::pieceOfTile(Id object, const PlacedTile& tile) const {
    const std::vector<MapSource::TileLayer>& layers = map_.source().layers;
    const auto layer = std::ranges::find(layers, object, &MapSource::TileLayer::object);
    if (layer == layers.end())
        return std::nullopt;
    const MapPieces::Piece wanted{tile.x + int(std::lround(layer->offset.x)),
                                  tile.y + int(std::lround(layer->offset.y)), 0,
                                  std::uint16_t(layer - layers.begin())};
    for (const std::uint32_t piece :
         equalRange(byPlace_, rowAndColumn(map_.cellCentreOf(wanted)), [&](std::uint32_t index) {
             return rowAndColumn(map_.cellCentreOf(map_.pieces()[index]));
         }))
        if (map_.pieces()[piece].layer == wanted.layer)
            return piece;
    return std::nullopt;
}

bool MapThings::occupies(Vec2 cellCentre) const {
    return std::ranges::binary_search(
        byPlace_, rowAndColumn(cellCentre), {},
        [&](std::uint32_t index) { return rowAndColumn(map_.cellCentreOf(map_.pieces()[index])); });
}

} // namespace duskline
