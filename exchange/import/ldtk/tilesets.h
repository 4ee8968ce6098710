#pragma once

#include "exchange/import/common/import_log.h"
#include "exchange/import/common/sheet_namer.h"
#include "scene/file/json_cursor.h"

namespace duskline::ldtk {

constexpr Range anyPlace{-limits::coordinate, limits::coordinate};
constexpr Range anySide{0, limits::imageSide};
constexpr Range anyUid{0, 1e15};

/// One of the lists under "defs", by uid.
class Definitions {
public:
    /// `defs` must outlive this.
    Definitions(const JsonCursor& defs, std::string_view key);
    Definitions(const Definitions&) = delete;
    Definitions& operator=(const Definitions&) = delete;

    /// The one whose uid stands under `key` of `user`. Throws an Error if there is none.
    [[nodiscard]] const JsonCursor& of(const JsonCursor& user, std::string_view key) const;

private:
    JsonCursor list_;
    std::map<std::int64_t, JsonCursor> byUid_;
};

struct Tileset {
    std::string name;
    Sheet sheet;
    Message fault{}; ///< Why it cannot be drawn.

    /// The tile that shows an area of the image, which is added if it is not on the grid.
    TileId tileAt(const Rect& area);
};

/// The sheets of one level, each made when it is first used.
class Tilesets {
public:
    Tilesets(const JsonCursor& defs, std::filesystem::path project, const Sheets& existing,
             ImportLog& log)
        : definitions_(defs, "tilesets"), project_(std::move(project)), namer_(existing),
          log_(log) {}

    /// The one whose uid stands under `key` of `user`.
    Tileset& of(const JsonCursor& user, std::string_view key);
    void countTiles(std::size_t count) { log_.countTiles(count, project_); }
    /// A plain square for each value of an IntGrid layer, numbered as that value.
    Tileset& valuesOf(const JsonCursor& layerDefinition, double cellSize);

    [[nodiscard]] Sheets sheets() const;

private:
    Definitions definitions_;
    std::filesystem::path project_;
    SheetNamer namer_;
    ImportLog& log_;
    std::map<std::string, Tileset> made_; ///< By map id.
};

} // namespace duskline::ldtk
