#pragma once

#include "base/box_tree.h"
#include "frame/things/figure.h"
#include "frame/things/grouping.h"

namespace duskline {

/// Trees, houses and fences as they are painted across the tiles and layers of a map.
class MapThings {
public:
    struct Thing {
        PieceGroup pieces;
        Rect box; ///< Round its solid pixels.
        /// With its (0, 0) at the box's top left corner. Its copies share it. Null if it lies flat.
        std::shared_ptr<const Figure> figure{};
        int mass = 0;
        bool isAnimated = false;

        [[nodiscard]] Vec2 foot() const {
            return figure ? box.min + figure->foot() : Vec2{box.centre().x, box.max.y};
        }
    };

    /// Masses of sprites begin above this.
    static constexpr int highestMass = 160;

    /// It takes over the cutouts and figures that it has in common with an earlier state of the
    /// map.
    explicit MapThings(MapSource source, const MapThings* earlier = nullptr);

    [[nodiscard]] const MapPieces& map() const { return map_; }
    [[nodiscard]] std::span<const Thing> things() const { return things_; }
    [[nodiscard]] const Thing& thingOf(std::uint32_t piece) const {
        return things_[owners_[piece]];
    }
    [[nodiscard]] double tallest() const { return tallest_; }
    /// Round all that stands.
    [[nodiscard]] const Rect& bounds() const { return bounds_; }

    /// Calls visit(thing) for each that stands, and whose art or footprint touches an area.
    template <class Visitor>
    void forEachStanding(const Rect& area, Visitor visit) const {
        tree_.forEachTouching(area, [&](std::size_t index) { visit(things_[standing_[index]]); });
    }
    /// The frontmost piece that is solid at a point.
    [[nodiscard]] std::optional<std::uint32_t> pieceAt(Vec2 point, bool onlyStanding) const;
    /// For a tile of this Tiles object, if it is part of something that stands.
    [[nodiscard]] std::optional<std::uint32_t> pieceOfTile(Id object, const PlacedTile& tile) const;
    /// Whether a part of something that stands is placed in the cell with this centre.
    [[nodiscard]] bool occupies(Vec2 cellCentre) const;
    /// Its figure in the frames that its tiles show after so many seconds. It must stand.
    [[nodiscard]] const Figure& figureAt(const Thing& thing, double time) const;
    /// Whether a rule is meant for a thing.
    [[nodiscard]] bool isMeantFor(const ThingRule& rule, const Thing& thing) const;

private:
    using Layout = std::vector<std::array<std::intptr_t, 3>>; ///< Each piece's cutout, x and y.
    using Figures =
        std::map<std::tuple<Layout, Stance, Figure::Setting>, std::shared_ptr<const Figure>>;

    /// How far below its anchor the foot usually is, for a cutout that is overhead.
    using Drops = std::map<std::uint32_t, double>;

    [[nodiscard]] bool isOverhead(const PieceGroup& group) const;
    [[nodiscard]] Drops dropsIn(std::span<const PieceGroup> groups) const;
    void addThing(PieceGroup group, const Drops& drops, const Figures& earlier);
    void findMasses();

    MapPieces map_;
    MapPieces::GroundShares groundShares_;
    Figures figures_;
    std::vector<Thing> things_;
    std::vector<std::uint32_t> owners_; ///< By piece.
    std::vector<std::uint32_t> standing_;
    BoxTree tree_;
    std::vector<std::uint32_t> byPlace_; ///< Standing pieces, sorted by their cells' centres.
    double tallest_ = 0;
    Rect bounds_;
    mutable std::mutex mutex_; ///< Two renderers may draw one world.
    /// By the figure of all frames together, and a hash of which are shown.
    mutable std::map<std::pair<const Figure*, std::uint64_t>, std::optional<Figure>> frames_;
};

/// Lays the values that a rule sets over a stance.
void correct(Stance& stance, const Stance& rule);

} // namespace duskline
