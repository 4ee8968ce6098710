#pragma once

#include "exchange/import/common/sheet_namer.h"
#include "exchange/import/tiled/properties.h"
#include "exchange/import/tiled/shapes.h"

#include <list>

namespace duskline::tiled {

/// A tileset: its sheet, and what Tiled adds in placing its tiles.
struct Tileset {
    std::string name;    ///< In the scene.
    Shared<Sheet> sheet; ///< Empty if its file is missing.
    Vec2 offset{};
    std::optional<Vec2> alignment{}; ///< Of tile objects, as a share of their size.
    bool fillsCell = false;
    bool keepsAspect = false;
    Message fault{}; ///< Why some of its tiles are not drawn.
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
    Library(const Sheets& existing, const PropertyReader& properties, ImportLog& log)
        : namer_(existing), properties_(properties), log_(log) {}

    TilesetList tilesetsIn(const std::vector<Element>& references);
    /// The template that an object names. Null, with a note, if its file is missing.
    const Template* templateOf(const Element& object);
    /// The image of a tileset, a tile or an image layer.
    FoundImage imageOf(const Element& at);
    /// A sheet of one tile, for an image that is embedded or has a colour key. Returns its name.
    std::string sheetOf(const FoundImage& image, std::optional<Color> key, const std::string& name);

    /// The tileset is null, with a note, for a GID that none has. `place` says where the first is.
    std::pair<const Tileset*, TileId> resolve(std::uint32_t gid, const TilesetList& tilesets,
                                              const Element& user, const Message& place = {});

    [[nodiscard]] Sheets sheets() const;

private:
    const Tileset& tilesetOf(const Element& reference);
    const Tileset& add(const Element& at, const std::string& mapId);
    void readGrid(const Element& at, Sheet& sheet, Tileset& tileset);
    void readOwnImage(const Element& at, Tile& tile, Sheet& sheet, Tileset& tileset);
    Tile readTile(const Element& at, Sheet& sheet, Tileset& tileset, const Element& owner);

    SheetNamer namer_;
    const PropertyReader& properties_;
    ImportLog& log_;
    std::list<Document> documents_;
    std::list<Tileset> tilesets_;
    std::map<std::filesystem::path, const Tileset*> external_;
    std::map<std::filesystem::path, Template> templates_;
    std::set<std::pair<const Tileset*, std::string>> toldOfGaps_; ///< With the layer or object.
    std::map<std::string, std::size_t> imageIndices_;             ///< Of the tileset being read.
};

} // namespace duskline::tiled
