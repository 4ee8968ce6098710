#include "exchange/tiled/library.h"

#include "base/files.h"
#include "base/text.h"
#include "scene/placement.h"

#include <duskline/error.h>

namespace duskline::tiled {

namespace {

constexpr Range anySide{0, limits::imageSide};
constexpr Range anyTile{0, limits::highestTileId};

std::optional<Vec2> alignmentNamed(const std::string& name) {
    if (name.empty() || name == "unspecified")
        return std::nullopt;
    return Vec2{name.ends_with("left")    ? 0
                : name.ends_with("right") ? 1
                                          : 0.5,
                name.starts_with("top")      ? 0
                : name.starts_with("bottom") ? 1
                                             : 0.5};
}

/// The image's own size or, while it cannot be read, the size that Tiled last saw.
std::optional<Vec2> sizeOf(const FoundImage& image, const Element& at) {
    if (image.size || !at.has("imagewidth"))
        return image.size;
    return Vec2{at.number("imagewidth", anySide), at.number("imageheight", anySide)};
}

FoundImage imageOf(const Element& at, Tileset& tileset, ImportLog& log) {
    FoundImage image =
        at.has("embeddedimage")
            ? FoundImage{{},
                         {},
                         toUtf8(at.file()) +
                             ": an image is embedded in it; save that as a PNG file, and name it"}
            : log.findImage(at.path("image"));
    if (image.file.empty())
        tileset.fault = image.fault;
    return image;
}

void addCollisions(Tile& tile, const Element& group, const Element& tileset, double tileHeight) {
    const std::optional<Element> grid = tileset.child("grid");
    const bool isometric = grid && grid->text("orientation") == "isometric";
    const Vec2 cell = isometric ? Vec2{grid->required("width", {1, anySide.max}),
                                       grid->required("height", {1, anySide.max})}
                                : Vec2{1, tileHeight};
    for (const Element& object : group.list("objects")) {
        const Marker marker = markerOf({object}, Projection(isometric, cell));
        // The cell lies at the foot of its tile.
        for (Ring ring : transformed(outlineOf(marker, 0), {{0, tileHeight - cell.y}})) {
            for (Vec2& point : ring)
                point = {std::round(point.x * 1000) / 1000 + 0.0,
                         std::round(point.y * 1000) / 1000 + 0.0};
            (marker.shape == MarkerShape::Line ? tile.walls : tile.solids).push_back(ring);
        }
    }
    if (std::max(pointCount(tile.solids), pointCount(tile.walls)) > limits::pointsPerShape)
        group.fail("a tile's shapes can have at most " + std::to_string(limits::pointsPerShape) +
                   " points");
}

/// Before Tiled 1.2, JSON held tiles under their ids, and their properties apart.
std::map<TileId, Element> tilesIn(const Element& tileset, std::string_view key) {
    std::map<TileId, Element> tiles;
    const Json* byId = tileset.find(key);
    if (byId == nullptr || !byId->is_object()) {
        for (const Element& tile : tileset.list(key))
            tiles.insert_or_assign(TileId(tile.required("id", anyTile)), tile);
        return tiles;
    }
    for (const auto& [id, tile] : byId->items())
        if (const std::optional<double> number = parseNumber(id);
            number && anyTile.contains(*number))
            tiles.insert_or_assign(TileId(*number), tileset.inner(tile));
    return tiles;
}

} // namespace

void Library::readGrid(const Element& at, Sheet& sheet, Tileset& tileset) {
    sheet.tileSize = {std::floor(at.required("tilewidth", {1, anySide.max})),
                      std::floor(at.required("tileheight", {1, anySide.max}))};
    sheet.margin = std::floor(at.number("margin", anySide));
    sheet.spacing = std::floor(at.number("spacing", anySide));
    const FoundImage image = imageOf(at, tileset, log_);
    sheet.images.push_back({.file = image.file, .colorKey = at.color("transparentcolor")});

    double count = at.number("tilecount", anyTile);
    sheet.columns = TileId(at.number("columns", anySide));
    if (const std::optional<Vec2> size = sizeOf(image, at)) {
        const auto fitting = [&](double room, double side) {
            return std::max(
                std::floor((room - sheet.margin + sheet.spacing) / (side + sheet.spacing)), 0.0);
        };
        sheet.columns = TileId(fitting(size->x, sheet.tileSize.x));
        count = sheet.columns * fitting(size->y, sheet.tileSize.y);
    } else if (count == 0) {
        throw Error(image.fault);
    }
    if (count > limits::tilesPerSheet)
        at.fail("it has more tiles than the limit of " + std::to_string(limits::tilesPerSheet));
    sheet.count = TileId(count);
}

void Library::readOwnImage(const Element& at, Tile& tile, Sheet& sheet, Tileset& tileset) {
    const FoundImage image = imageOf(at, tileset, log_);
    const auto [entry, isNew] = imageIndices_.try_emplace(image.file, sheet.images.size());
    if (isNew)
        sheet.images.push_back({.file = image.file, .colorKey = at.color("transparentcolor")});
    tile.image = entry->second;
    const Vec2 whole = sizeOf(image, at).value_or(Vec2());
    const auto side = [&](const char* key, double fallback) {
        return std::floor(at.number(key, anySide, fallback));
    };
    const Vec2 corner{side("x", 0), side("y", 0)};
    tile.area = Rect{corner, corner + Vec2{side("width", whole.x), side("height", whole.y)}};
}

Tile Library::readTile(const Element& at, Sheet& sheet, Tileset& tileset, const Element& owner) {
    Tile tile;
    tile.className = at.className();
    tile.properties = at.properties();
    if (!at.text("image").empty() || at.has("embeddedimage"))
        readOwnImage(at, tile, sheet, tileset);
    for (const Element& frame : at.list("animation"))
        tile.animation.push_back({TileId(frame.required("tileid", anyTile)),
                                  frame.number("duration", {0, 1e10}) / 1000});
    if (const std::optional<Element> group = at.child("objectgroup"))
        addCollisions(tile, *group, owner, tile.area ? tile.area->size().y : sheet.tileSize.y);
    return tile;
}

const Tileset& Library::add(const Element& at, const std::string& mapId) {
    Tileset tileset;
    Sheet sheet;
    sheet.mapId = mapId;
    imageIndices_.clear();
    if (!at.text("image").empty() || at.has("embeddedimage"))
        readGrid(at, sheet, tileset);
    for (const auto& [id, element] : tilesIn(at, "tiles"))
        if (Tile tile = readTile(element, sheet, tileset, at); id < sheet.count || tile.area)
            sheet.add(id, std::move(tile));
    for (const auto& [id, element] : tilesIn(at, "tileproperties")) {
        Tile tile = sheet.tile(id);
        tile.properties = element.members();
        if (sheet.has(id))
            sheet.add(id, std::move(tile));
    }

    if (const std::optional<Element> offset = at.child("tileoffset"))
        tileset.offset = offset->point("x", "y");
    tileset.alignment = alignmentNamed(at.text("objectalignment"));
    tileset.fillsCell = at.text("tilerendersize") == "grid";
    tileset.keepsAspect = at.text("fillmode") == "preserve-aspect-fit";
    tileset.name = namer_.nameFor(sheet, at.text("name"));
    tileset.sheet = Shared(std::move(sheet));
    return tilesets_.emplace_back(std::move(tileset));
}

const Tileset& Library::tilesetOf(const Element& reference) {
    if (!reference.has("source"))
        return add(reference, "in map: " + reference.text("name"));
    if (reference.text("source").starts_with(":/"))
        return tilesets_.emplace_back(
            Tileset{.name = {}, .sheet = {}}); // Built into Tiled, for its rules.
    const std::filesystem::path file = reference.path("source");
    if (!external_.contains(file)) {
        const Document document(file, log_);
        const Element root(document);
        if (root.text("type", "tileset") != "tileset" || root.has("source"))
            failAt(file, "is not a Tiled tileset");
        external_[file] = &add(root, toUtf8(file.filename()));
    }
    return *external_.at(file);
}

TilesetList Library::tilesetsIn(const std::vector<Element>& references) {
    TilesetList list;
    for (const Element& reference : references)
        list[std::uint32_t(reference.number("firstgid", {1, anyTile.max}, 1))] =
            &tilesetOf(reference);
    return list;
}

const Template& Library::templateOf(const Element& object) {
    const std::filesystem::path file = object.path("template");
    if (const auto known = templates_.find(file); known != templates_.end())
        return known->second;
    const Element root(documents_.emplace_back(file, log_));
    const std::optional<Element> inner = root.child("object");
    if (!inner)
        failAt(file, "is not a Tiled template");
    if (inner->has("template"))
        inner->fail("the template's object names the template " +
                    inQuotes(inner->text("template")) + "; templates cannot nest or form a cycle");
    const std::optional<Element> tileset = root.child("tileset");
    return templates_
        .emplace(file, Template{*inner, tileset ? tilesetsIn({*tileset}) : TilesetList()})
        .first->second;
}

std::string Library::keyedSheet(const FoundImage& image, Color key) {
    Sheet sheet;
    const std::filesystem::path file = pathFromUtf8(image.file);
    sheet.mapId = toUtf8(file.filename());
    sheet.images.push_back({.file = image.file, .colorKey = key});
    if (!image.size)
        throw Error(image.fault);
    sheet.tileSize = *image.size;
    sheet.columns = sheet.count = 1;
    std::string name = namer_.nameFor(sheet, toUtf8(file.stem()));
    tilesets_.push_back({name, Shared(std::move(sheet))});
    return name;
}

std::pair<const Tileset*, TileId> Library::resolve(std::uint32_t gid, const TilesetList& tilesets,
                                                   const Element& user, const std::string& place) {
    gid &= std::uint32_t(limits::highestTileId);
    const std::string subject = "the GID " + std::to_string(gid) + place;
    const auto after = tilesets.upper_bound(gid);
    if (after == tilesets.begin())
        user.fail(subject + " is in no tileset");
    const auto& [first, tileset] = *std::prev(after);
    if (!tileset->sheet)
        user.fail(subject + " is one of Tiled's own automapping tiles, which cannot be drawn");
    if (!tileset->sheet->has(gid - first))
        user.fail(subject + " is in no tileset: " + inQuotes(tileset->name) + " has no tile " +
                  std::to_string(gid - first));
    if (!tileset->fault.empty())
        log_.note("tiles of " + inQuotes(tileset->name) + " are not drawn: " + tileset->fault);
    return {tileset, gid - first};
}

Sheets Library::sheets() const {
    Sheets all;
    for (const Tileset& tileset : tilesets_)
        if (tileset.sheet)
            all.emplace(tileset.name, tileset.sheet);
    return all;
}

} // namespace duskline::tiled
