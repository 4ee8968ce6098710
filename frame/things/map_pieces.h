#pragma once

#include "frame/things/cutout.h"
#include "frame/things/name_hints.h"

#include <map>

namespace duskline {

/// All that decides the things of a map. Two that are equal give the same ones.
struct MapSource {
    struct TileLayer {
        Shared<TileGrid> grid;
        Vec2 offset;
        Id layer = sceneId;
        Id object = sceneId;
        LayerRole role = LayerRole::Unknown;
        bool isArt = false;
        bool hasRim = false;

        bool operator==(const TileLayer& other) const {
            return grid.get() == other.grid.get() &&
                   std::tie(offset, layer, object, role, isArt, hasRim) ==
                       std::tie(other.offset, other.layer, other.object, other.role, other.isArt,
                                other.hasRim);
        }
    };

    std::vector<TileLayer> layers; ///< Back to front.
    std::vector<ThingRule> rules;  ///< Later ones win.
    Shared<SheetArts> arts;
    bool isIsometric = false;

    bool operator==(const MapSource& other) const {
        return arts.get() == other.arts.get() && isIsometric == other.isIsometric &&
               layers == other.layers && rules == other.rules;
    }
};

/// The placed tiles of a map that may be part of something that stands, and what lies in each cell.
class MapPieces {
public:
    static constexpr std::uint32_t none = ~std::uint32_t{0};

    /// What collision data says of a cell. Far beyond where one can walk it says nothing, since
    /// roads and flowers are blocked there too.
    enum class Footing : std::uint8_t { Unknown, Walked, Blocked };

    struct Piece {
        int x = 0; ///< Its anchor, in the scene.
        int y = 0;
        std::uint32_t cutout = 0;
        std::uint16_t layer = 0; ///< Among the source's.
        bool isBase = false;     ///< It is the first to fill its cell.
    };
    struct Cell {
        std::uint32_t firstEntry = none;
        std::uint32_t base = none; ///< The cutout that fills it first.
        bool isBlocked = false;
        std::optional<Footing> footing;
    };
    /// How a cutout is used on the whole map.
    struct Use {
        double count = 0;
        double blocked = 0;
        double walked = 0; ///< But for where it is overhead.
        double base = 0;
        double overhead = 0;
        bool soundsFlat = false;
        bool soundsUpright = false;
        bool isPaving = false; ///< Much of the map is paved with it.
    };
    /// What groundShareOf() has worked out, by the two cutouts.
    using GroundShares = std::map<std::pair<std::uint32_t, std::uint32_t>, double>;

    MapPieces(MapSource source, const MapPieces* earlier);
    MapPieces(const MapPieces&) = delete;
    MapPieces& operator=(const MapPieces&) = delete;

    [[nodiscard]] const MapSource& source() const { return source_; }
    /// Back to front.
    [[nodiscard]] std::span<const Piece> pieces() const { return pieces_; }
    [[nodiscard]] const Cutout& cutoutOf(const Piece& piece) const {
        return *cutouts_[piece.cutout];
    }
    [[nodiscard]] const Use& useOf(const Piece& piece) const { return uses_[piece.cutout]; }
    [[nodiscard]] LayerRole roleOf(const Piece& piece) const {
        const LayerRole role = source_.layers[piece.layer].role;
        return role == LayerRole::Collision ? LayerRole::Unknown : role;
    }
    /// Round its solid pixels, in the scene.
    [[nodiscard]] Rect boxOf(const Piece& piece) const {
        return cutoutOf(piece).shape.box().moved({double(piece.x), double(piece.y)});
    }
    [[nodiscard]] Vec2 cellCentreOf(const Piece& piece) const;
    [[nodiscard]] Vec2 cellSize() const { return cellSize_; }
    /// The share of its pixels that have the colours of the ground in and round its cell.
    [[nodiscard]] double groundShareOf(const Piece& piece, GroundShares& known) const;
    [[nodiscard]] bool isPickedBy(const Selector& selector, const Piece& piece) const;
    /// The last rule that picks it and says what shape it has, whatever its size.
    [[nodiscard]] ThingShape ruledShapeOf(const Piece& piece) const;

    /// Calls visit(index), front to back, for each piece whose box may hold a point.
    template <class Visitor>
    void forEachNear(Vec2 point, Visitor visit) const {
        const Cell* cell = findCell(point);
        for (auto at = cell != nullptr ? cell->firstEntry : none; at != none;
             at = entries_[at].next)
            visit(entries_[at].piece);
    }
    /// The same for an area of whole pixels, in no order. A piece may come more than once.
    template <class Visitor>
    void forEachNear(const Rect& area, Visitor visit) const {
        forEachCellCentreIn(area, [&](Vec2 centre) { forEachNear(centre, visit); });
    }
    /// The same for those that are solid at a pixel.
    template <class Visitor>
    void forEachSolidAt(int x, int y, Visitor visit) const {
        forEachNear(Vec2{x + 0.5, y + 0.5}, [&](std::uint32_t index) {
            const Piece& piece = pieces_[index];
            if (cutoutOf(piece).shape.has(x - piece.x, y - piece.y))
                visit(index);
        });
    }

private:
    struct Entry {
        std::uint32_t piece = 0;
        std::uint32_t next = none;
    };
    /// The art and tile, and how that lies in what cell.
    using StampKey = std::tuple<const SheetArt*, TileId, std::array<double, 9>>;
    static constexpr std::uint64_t pageSide = 16;
    using Page = std::array<Cell, pageSide * pageSide>;

    template <class Visitor>
    void forEachCellCentreIn(const Rect& area, Visitor visit) const {
        const Vec2 from = (area.min + Vec2{0.5, 0.5} - latticeOrigin_) / lattice_;
        const Vec2 to = (area.max - Vec2{0.5, 0.5} - latticeOrigin_) / lattice_;
        for (auto y = int(std::floor(from.y)); y <= to.y; ++y)
            for (auto x = int(std::floor(from.x)); x <= to.x; ++x)
                visit(latticeOrigin_ + Vec2{x + 0.5, y + 0.5} * lattice_);
    }
    void cutOutStamps(const MapPieces* earlier);
    void markCollisions();
    [[nodiscard]] Footing footingIn(const Cell& own, Vec2 point) const;
    /// Makes a piece of each tile of the layers of art.
    void placePieces();
    void countUse(const Piece& piece, Footing footing);
    /// Drops those that are ground.
    void choosePieces(const MapPieces* earlier);
    void chooseWallsInTheGround(std::vector<Piece>& suspects, const MapPieces* earlier);
    std::uint32_t withoutGround(std::uint32_t wall, std::uint32_t ground, const MapPieces* earlier);
    void index();
    [[nodiscard]] std::pair<std::uint64_t, std::size_t> placeOf(Vec2 point) const;
    static std::size_t shortcutOf(std::uint64_t page) {
        return (page >> 32U) % 32 * 32 + page % 32;
    }
    [[nodiscard]] const Cell* findCell(Vec2 point) const;
    Cell& cellAt(Vec2 point);

    MapSource source_;
    Vec2 cellSize_{32, 32};
    Vec2 lattice_{32, 32}; ///< Diamonds lie half a cell apart.
    Vec2 latticeOrigin_;
    std::vector<Vec2> cellCentres_; ///< By layer, from an anchor.
    bool hasCollisions_ = false;
    std::vector<std::shared_ptr<const Cutout>> cutouts_;
    std::map<StampKey, std::uint32_t> known_;
    std::map<std::pair<const Cutout*, const Cutout*>, std::uint32_t>
        trimmed_; ///< By wall and ground.
    std::vector<Use> uses_;
    std::vector<std::vector<std::uint32_t>> stampCutouts_; ///< By layer, then by stamp.
    std::vector<Piece> pieces_;
    std::vector<Entry> entries_;
    std::unordered_map<std::uint64_t, Page> pages_;
    /// A direct-mapped cache of those, in which 32 by 32 pages never collide.
    std::vector<std::pair<std::uint64_t, Page*>> shortcuts_{std::size_t{32} * 32};
};

} // namespace duskline
