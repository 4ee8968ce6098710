#pragma once

#include "base/shared.h"
#include "scene/property_types.h"

#include <optional>

namespace duskline {

constexpr double furthestPivot = 100; ///< In sizes of its frame.

struct SheetImage {
    std::string file;        ///< Empty if it is in a format that cannot be read.
    std::string normalMap{}; ///< Empty to find one by name.
    std::string emissiveMap{};
    std::optional<Color> colorKey{}; ///< Pixels of this colour are transparent.
    bool premultiplied = false;
    double scale = 1; ///< Its pixels for each of the art's, if it was packed smaller or larger.
    Shared<std::string> data{}; ///< The bytes of an image that was embedded in a map.

    /// Its `file` is a name made from its bytes.
    static SheetImage embedded(std::string bytes);

    bool operator==(const SheetImage&) const = default;
};

/// A tile of a tileset, a frame of a sprite sheet, or an animation made of those.
struct Tile {
    struct Step {
        TileId tile = 0;
        double seconds = 0;

        bool operator==(const Step&) const = default;
    };

    std::string name;
    std::string className;
    std::size_t image = 0;
    std::optional<Rect> area;   ///< In the image. With none, the sheet's grid says.
    bool rotated = false;       ///< It lies in the image a quarter turn clockwise.
    std::optional<Vec2> size;   ///< Before it was trimmed.
    Vec2 offset;                ///< Of what was left, within `size`.
    std::optional<Color> color; ///< Fills it, in place of an image.
    std::vector<Step> animation;
    Rings solids; ///< Collision shapes in its own pixels. They may overlap.
    Rings walls;  ///< The same, for open lines.
    CustomProperties properties;
    std::optional<Vec2> pivot{}; ///< As a share of its size.
    Rings mask{}; ///< Where it lies in the image, if a neighbour may reach into its area.

    bool operator==(const Tile&) const = default;
};

/// A tileset or a sprite sheet: numbered parts of one image or of several.
struct Sheet {
    std::string source; ///< The sheet file that it is kept in step with, if any.
    std::string mapId;  ///< What the scene's map knows it by, if it came with that.
    std::vector<SheetImage> images;

    // A grid over the first image, which holds the tiles from 0 up to `count`.
    Vec2 tileSize;
    double margin = 0;
    double spacing = 0;
    TileId columns = 0;
    TileId count = 0;

    /// Describes a tile, which need not be on the grid.
    void add(TileId id, Tile tile);
    [[nodiscard]] const std::map<TileId, Tile>& described() const { return tiles_; }

    [[nodiscard]] bool has(TileId id) const { return id < count || tiles_.contains(id); }
    /// Those on the grid and those described, in rising order.
    [[nodiscard]] std::vector<TileId> ids() const;
    /// A default one for a tile that is not described.
    [[nodiscard]] const Tile& tile(TileId id) const;
    /// By its name or, failing that, its number.
    [[nodiscard]] std::optional<TileId> find(std::string_view frame) const;
    /// What find() takes.
    [[nodiscard]] std::string frameOf(TileId id) const;

    [[nodiscard]] Rect areaOf(TileId id) const;
    /// Of its picture, upright and untrimmed.
    [[nodiscard]] Vec2 pixelsOf(TileId id) const;
    /// In scene units.
    [[nodiscard]] Vec2 sizeOf(TileId id) const;
    /// That of the first frame that it shows, and else the centre.
    [[nodiscard]] Vec2 pivotOf(TileId id) const {
        return tile(shownAt(id, 0)).pivot.value_or(Vec2{0.5, 0.5});
    }
    /// Of its animation, in seconds; 0 if it has none.
    [[nodiscard]] double lengthOf(TileId id) const;
    /// The tile that stands for `id` after so many seconds of play.
    [[nodiscard]] TileId shownAt(TileId id, double time) const;

    bool operator==(const Sheet&) const = default;

private:
    std::map<TileId, Tile> tiles_;
    std::map<std::string, TileId, std::less<>> names_;
};

using Sheets = std::map<std::string, Shared<Sheet>, std::less<>>;

/// Null if there is none of that name.
const Sheet* findSheet(const Sheets& sheets, std::string_view name);

} // namespace duskline
