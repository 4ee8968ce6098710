#pragma once

#include "exchange/import/sheet_namer.h"
#include "exchange/tiled/shapes.h"

#include <list>

namespace duskline::tiled {

/// A tileset: its sheet, and what Tiled adds in placing its tiles.
struct Tileset {
    std::string name; ///< In the scene.
    Shared<Sheet> sheet;
    Vec2 offset{};
    std::optional<Vec2> alignment{}; ///< Of tile objects, as a share of their size.
    bool fillsCell = false;
    bool keepsAspect = false;
    std::string fault{}; ///< Why some of its tiles are not drawn.
};

/// The tilesets of a map or a template, by their first GIDs.
using TilesetList = std::map<std::uint32_t, const Tileset*>;

struct Template {
    Element object;
    TilesetList tilesets;
};

/// The tilesets and the templates of one import, each read once.
class Library {
public:
    Library(const Sheets& existing, ImportLog& log) : namer_(existing), log_(log) {}

    TilesetList tilesetsIn(const std::vector<Element>& references);
    /// The template that an object names.
    const Template& templateOf(const Element& object);
    /// A sheet of one tile, for an image that has a colour key. Returns its name.
    std::string keyedSheet(const FoundImage& image, Color key);

    /// Throws an Error that names `user` if no tileset has the GID. `place` adds where it is.
    std::pair<const Tileset*, TileId> resolve(std::uint32_t gid, const TilesetList& tilesets,
                                              const Element& user, const std::string& place = {});

    [[nodiscard]] Sheets sheets() const;

private:
    const Tileset& tilesetOf(const Element& reference);
    const Tileset& add(const Element& at, const std::string& mapId);
    void readGrid(const Element& at, Sheet& sheet, Tileset& tileset);
    void readOwnImage(const Element& at, Tile& tile, Sheet& sheet, Tileset& tileset);
    Tile readTile(const Element& at, Sheet& sheet, Tileset& tileset, const Element& owner);

    SheetNamer namer_;
    ImportLog& log_;
    std::list<Document> documents_;
    std::list<Tileset> tilesets_;
    std::map<std::filesystem::path, const Tileset*> external_;
    std::map<std::filesystem::path, Template> templates_;
    std::map<std::string, std::size_t> imageIndices_; ///< Of the tileset being read.
};

} // namespace duskline::tiled
