#include "frame/things/map_pieces.h"

#include <utility>

namespace duskline {

MapPieces::MapPieces(MapSource source, const MapPieces* earlier) : source_(std::move(source)) {
    const bool isAlike = earlier != nullptr && earlier->source_.arts.get() == source_.arts.get() &&
                         earlier->source_.isIsometric == source_.isIsometric;
    cutOutStamps(isAlike ? earlier : nullptr);
    markCollisions();
    placePieces();
    choosePieces(isAlike ? earlier : nullptr);
}

void MapPieces::cutOutStamps(const MapPieces* earlier) {
    bool hasLattice = false;
    for (const MapSource::TileLayer& layer : source_.layers) {
        const Ring& outline = layer.grid->layout().cell;
        const Rect cell = boundsOf(outline);
        cellCentres_.push_back(cell.centre());
        if (layer.isArt && !std::exchange(hasLattice, true)) {
            cellSize_ = cell.size();
            const bool isBox = std::abs(signedArea(outline)) > 0.99 * cellSize_.x * cellSize_.y;
            lattice_ = cellSize_ / (isBox ? 1 : 2);
            latticeOrigin_ =
                layer.offset + layer.grid->tiles().front().anchor() + cell.centre() - lattice_ / 2;
        }
        std::vector<std::uint32_t>& numbers = stampCutouts_.emplace_back();
        for (const Stamp& stamp : layer.grid->stamps()) {
            const auto art = source_.arts->find(stamp.sheet);
            if (art == source_.arts->end() || (layer.isArt && stamp.opacity < 0.9)) {
                numbers.push_back(none);
                continue;
            }
            const auto& [origin, xAxis, yAxis] = stamp.place;
            const auto [entry, isNew] =
                known_.try_emplace({art->second.get(),
                                    stamp.tile,
                                    {origin.x, origin.y, xAxis.x, xAxis.y, yAxis.x, yAxis.y,
                                     cell.size().x, cell.size().y, signedArea(outline)}},
                                   std::uint32_t(cutouts_.size()));
            numbers.push_back(entry->second);
            if (!isNew)
                continue;
            cutouts_.push_back(earlier != nullptr && earlier->known_.contains(entry->first)
                                   ? earlier->cutouts_[earlier->known_.at(entry->first)]
                                   : std::make_shared<Cutout>(stamp, *art->second, outline));
            const Tile& tile = art->second->sheet().tile(stamp.tile);
            const std::string own = tile.name + ' ' + tile.className;
            const std::string& name = soundsFlat(own) || soundsUpright(own) ? own : stamp.sheet;
            uses_.push_back({.soundsFlat = soundsFlat(name) && !soundsUpright(name),
                             .soundsUpright = soundsUpright(name) && !soundsFlat(name)});
        }
    }
}

std::pair<std::uint64_t, std::size_t> MapPieces::placeOf(Vec2 point) const {
    constexpr double furthest = 1e9;
    const Vec2 at = (point - latticeOrigin_) / lattice_;
    const auto x = std::uint32_t(std::clamp(at.x, -furthest, furthest) + furthest);
    const auto y = std::uint32_t(std::clamp(at.y, -furthest, furthest) + furthest);
    return {y / pageSide << 32U | x / pageSide,
            std::size_t(y % pageSide * pageSide + x % pageSide)};
}

const MapPieces::Cell* MapPieces::findCell(Vec2 point) const {
    const auto [page, within] = placeOf(point);
    if (const auto& [key, known] = shortcuts_[shortcutOf(page)]; known != nullptr && key == page)
        return &(*known)[within];
    const auto found = pages_.find(page);
    return found != pages_.end() ? &found->second[within] : nullptr;
}

MapPieces::Cell& MapPieces::cellAt(Vec2 point) {
    const auto [page, within] = placeOf(point);
    auto& [key, known] = shortcuts_[shortcutOf(page)];
    if (known == nullptr || key != page)
        known = &pages_[key = page];
    return (*known)[within];
}

Vec2 MapPieces::cellCentreOf(const Piece& piece) const {
    return Vec2{double(piece.x), double(piece.y)} + cellCentres_[piece.layer];
}

void MapPieces::markCollisions() {
    for (std::size_t i = 0; i < source_.layers.size(); ++i) {
        const MapSource::TileLayer& layer = source_.layers[i];
        for (const PlacedTile& tile : layer.grid->tiles()) {
            const std::uint32_t number = stampCutouts_[i][tile.stamp];
            if (number == none)
                continue;
            const Cutout& cutout = *cutouts_[number];
            if (layer.role == LayerRole::Collision
                    ? !cutout.isBlank
                    : !cutout.art->sheet().tile(cutout.stamp.tile).solids.empty()) {
                cellAt(layer.offset + tile.anchor() + cellCentres_[i]).isBlocked = true;
                hasCollisions_ = true;
            }
        }
    }
}

MapPieces::Footing MapPieces::footingIn(const Cell& own, Vec2 point) const {
    if (!hasCollisions_)
        return Footing::Unknown;
    if (!own.isBlocked)
        return Footing::Walked;
    for (const Vec2 step : {Vec2{0, 1}, {1, 0}, {-1, 0}, {0, -1}, {0, 2}, {0, 3}})
        if (const Cell* next = findCell(point + step * cellSize_); next && !next->isBlocked)
            return Footing::Blocked;
    return Footing::Unknown;
}

double MapPieces::groundShareOf(const Piece& piece, GroundShares& known) const {
    double most = 0;
    for (const Vec2 step : {Vec2{0, 0}, {0, -1}, {0, 1}})
        if (const Cell* cell = findCell(cellCentreOf(piece) + step * cellSize_);
            cell != nullptr && cell->base != none && uses_[cell->base].isPaving) {
            const auto [entry, isNew] = known.try_emplace({piece.cutout, cell->base});
            if (isNew)
                entry->second = cutoutOf(piece).shareInColorsOf(*cutouts_[cell->base]);
            most = std::max(most, entry->second);
        }
    return most;
}

void MapPieces::placePieces() {
    for (std::size_t i = 0; i < source_.layers.size(); ++i) {
        const MapSource::TileLayer& layer = source_.layers[i];
        for (const PlacedTile& tile :
             layer.isArt ? std::span(layer.grid->tiles()) : std::span<const PlacedTile>()) {
            const std::uint32_t number = stampCutouts_[i][tile.stamp];
            if (number == none || cutouts_[number]->shape.empty() || cutouts_[number]->isVoid())
                continue;
            Piece piece{tile.x + int(std::lround(layer.offset.x)),
                        tile.y + int(std::lround(layer.offset.y)), number, std::uint16_t(i)};
            Cell& cell = cellAt(cellCentreOf(piece));
            const Cutout& cutout = *cutouts_[number];
            // A large tile of ground reaches above its cell too.
            const bool liesFlat =
                !cutout.isTall ||
                (source_.isIsometric ? cutout.shape.height() < 0.6 * cutout.shape.width()
                                     : double(cutout.shape.area()) > 0.97 * cutout.frame.area());
            piece.isBase = cell.base == none && cutout.fillsCell && liesFlat &&
                           layer.role != LayerRole::Overhead && layer.role != LayerRole::Upright;
            if (!cell.footing)
                cell.footing = footingIn(cell, cellCentreOf(piece));
            if (piece.isBase)
                cell.base = number;
            countUse(piece, *cell.footing);
            pieces_.push_back(piece);
        }
    }
    const auto paved = double(std::ranges::count(pieces_, true, &Piece::isBase));
    for (Use& use : uses_)
        use.isPaving =
            use.base > 0 && use.overhead < 3 && (use.base > 0.05 * paved || use.soundsFlat);
}

void MapPieces::countUse(const Piece& piece, Footing footing) {
    const bool isOverhead = roleOf(piece) == LayerRole::Overhead;
    Use& use = uses_[piece.cutout];
    use.count += 1;
    use.blocked += footing == Footing::Blocked ? 1 : 0;
    use.walked += footing == Footing::Walked && !isOverhead ? 1 : 0;
    use.base += piece.isBase ? 1 : 0;
    use.overhead += isOverhead ? 1 : 0;
}

bool MapPieces::isPickedBy(const Selector& selector, const Piece& piece) const {
    const Stamp& stamp = cutoutOf(piece).stamp;
    return selector.active && selector.image.empty() && selector.layerName.empty() &&
           (selector.layer == sceneId || selector.layer == source_.layers[piece.layer].layer) &&
           (selector.tiles.empty() || selector.tiles.contains(stamp.tile)) &&
           (selector.sheet.empty() || selector.sheet == stamp.sheet) &&
           (selector.className.empty() ||
            selector.className == cutoutOf(piece).art->sheet().tile(stamp.tile).className);
}

ThingShape MapPieces::ruledShapeOf(const Piece& piece) const {
    ThingShape shape = ThingShape::Auto;
    for (const ThingRule& rule : source_.rules)
        if (rule.form != ThingShape::Auto && rule.size == Vec2() && isPickedBy(rule.forEach, piece))
            shape = rule.form;
    return shape;
}

void MapPieces::choosePieces(const MapPieces* earlier) {
    std::vector<Piece> suspects;
    for (const Piece& piece : std::exchange(pieces_, {})) {
        const ThingShape ruled = ruledShapeOf(piece);
        const Use& use = useOf(piece);
        const bool isGround =
            use.isPaving || (use.base > 0 && use.overhead < 3 && use.walked > use.blocked);
        const bool isPaving = piece.isBase || (isGround && roleOf(piece) != LayerRole::Overhead &&
                                               roleOf(piece) != LayerRole::Upright);
        if (!isPaving || (ruled != ThingShape::Auto && ruled != ThingShape::Flat))
            pieces_.push_back(piece);
        else if (piece.isBase && !use.isPaving && !source_.isIsometric)
            suspects.push_back(piece);
    }
    index();
    chooseWallsInTheGround(suspects, earlier);
}

// Some maps paint walls on the ground layer. Those are told from ponds and fields by what is above
// them: going up, one soon comes to a roof that is laid over the ground, from the same tileset.
void MapPieces::chooseWallsInTheGround(std::vector<Piece>& suspects, const MapPieces* earlier) {
    const auto leadsToRoof = [&](const Piece& wall) {
        constexpr int highestWall = 7; // In cells.
        Vec2 at = cellCentreOf(wall);
        for (int step = 0; step <= highestWall; ++step, at.y -= cellSize_.y) {
            bool isFound = false;
            forEachSolidAt(int(std::floor(at.x)), int(std::floor(at.y)), [&](std::uint32_t index) {
                const Piece& roof = pieces_[index];
                isFound = isFound || (cutoutOf(roof).art == cutoutOf(wall).art &&
                                      roleOf(roof) == LayerRole::Overhead);
            });
            const Cell* cell = findCell(at);
            if (isFound || cell == nullptr || cell->base == none || uses_[cell->base].isPaving ||
                cutouts_[cell->base]->art != cutoutOf(wall).art)
                return isFound;
        }
        return false;
    };
    std::vector<double> underRoofs(uses_.size());
    for (const Piece& piece : suspects)
        underRoofs[piece.cutout] += leadsToRoof(piece) ? 1 : 0;

    // From the bottom up, since a roof's tile that also serves as a field must rest on a wall.
    std::ranges::stable_sort(suspects, std::greater(), &Piece::y);
    std::set<std::pair<int, int>> chosen;
    for (Piece piece : suspects) {
        const Use use = useOf(piece);
        const bool restsOnWall = chosen.contains({piece.x, piece.y + int(cellSize_.y)});
        if (underRoofs[piece.cutout] < (use.walked > use.blocked ? 0.7 : 0.4) * use.base &&
            !(restsOnWall && leadsToRoof(piece)))
            continue;
        chosen.emplace(piece.x, piece.y);
        const Cell* below = findCell(cellCentreOf(piece) + Vec2{0, cellSize_.y});
        if (!restsOnWall && below != nullptr && below->base != none) {
            // Nothing lies under it, so the ground at its foot is painted in. Beside a path, the
            // ground in question is the commoner one.
            std::uint32_t ground = below->base;
            for (const double side : {-2.0, -1.0, 1.0, 2.0})
                if (const Cell* next = findCell(cellCentreOf(piece) + Vec2{side, 1} * cellSize_);
                    next != nullptr && next->base != none &&
                    uses_[next->base].base > uses_[ground].base)
                    ground = next->base;
            piece.cutout = withoutGround(piece.cutout, ground, earlier);
        }
        pieces_.push_back(piece);
    }
    if (chosen.empty())
        return;
    std::ranges::stable_sort(
        pieces_, {}, [](const Piece& piece) { return std::pair(piece.layer, !piece.isBase); });
    index();
}

std::uint32_t MapPieces::withoutGround(std::uint32_t wall, std::uint32_t ground,
                                       const MapPieces* earlier) {
    const auto [entry, isNew] =
        trimmed_.try_emplace({cutouts_[wall].get(), cutouts_[ground].get()}, wall);
    if (!isNew)
        return entry->second;
    std::shared_ptr<const Cutout> cut =
        earlier != nullptr && earlier->trimmed_.contains(entry->first)
            ? earlier->cutouts_[earlier->trimmed_.at(entry->first)]
            : std::make_shared<Cutout>(cutouts_[wall]->withoutGround(*cutouts_[ground]));
    // A stone wall on a stone floor would lose all.
    if (cut != cutouts_[wall] && !cut->shape.empty()) {
        entry->second = std::uint32_t(cutouts_.size());
        cutouts_.push_back(std::move(cut));
        uses_.push_back(uses_[wall]);
    }
    return entry->second;
}

void MapPieces::index() {
    entries_.clear();
    for (auto& [key, page] : pages_)
        for (Cell& cell : page)
            cell.firstEntry = none;
    for (std::size_t i = 0; i < pieces_.size(); ++i)
        forEachCellCentreIn(boxOf(pieces_[i]), [&](Vec2 centre) {
            Cell& cell = cellAt(centre);
            entries_.push_back({std::uint32_t(i), cell.firstEntry});
            cell.firstEntry = std::uint32_t(entries_.size() - 1);
        });
}

} // namespace duskline
