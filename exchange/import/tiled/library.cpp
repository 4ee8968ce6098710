#include "exchange/import/tiled/library.h"

#include "base/files.h"
#include "base/text.h"
#include "exchange/messages.h"
#include "scene/placement.h"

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

/// Before Tiled 0.10, an animation was a run of properties, with delays in hundredths of a second.
std::vector<Tile::Step> animationInProperties(const CustomProperties& properties) {
    const auto numberCalled = [&](const std::string& name) -> std::optional<double> {
        const auto found = properties.find(name);
        if (found == properties.end())
            return std::nullopt;
        const auto* text = std::get_if<std::string>(&found->second);
        const auto* number = std::get_if<double>(&found->second);
        return anyTile.clamp(number != nullptr ? *number
                             : text != nullptr ? parseNumber(*text).value_or(0)
                                               : 0);
    };
    std::vector<Tile::Step> steps;
    for (;;) {
        const auto frame = numberCalled("animation-frame" + std::to_string(steps.size()));
        const auto delay = numberCalled("animation-delay" + std::to_string(steps.size()));
        if (!frame || !delay)
            return steps;
        steps.push_back({TileId(*frame), *delay / 100});
    }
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
        group.fail(msg::tileShapesTooLarge(std::to_string(limits::pointsPerShape)));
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

FoundImage Library::imageOf(const Element& at) {
    return at.has("embeddedimage") ? embeddedImage(at.text("embeddedimage"), at.file())
                                   : log_.findImage(at.path("image"));
}

void Library::readGrid(const Element& at, Sheet& sheet, Tileset& tileset) {
    sheet.tileSize = {std::floor(at.required("tilewidth", {1, anySide.max})),
                      std::floor(at.required("tileheight", {1, anySide.max}))};
    sheet.margin = std::floor(at.number("margin", anySide));
    sheet.spacing = std::floor(at.number("spacing", anySide));
    const FoundImage image = imageOf(at);
    if (image.file.empty())
        tileset.fault = image.fault;
    sheet.images.push_back(image.inSheet(at.color("transparentcolor")));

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
        tileset.fault = image.fault;
        log_.noteMissing({image.fault, sheet.mapId});
    }
    if (count > limits::tilesPerSheet)
        at.fail(msg::tooManyTiles(std::to_string(limits::tilesPerSheet)));
    sheet.count = TileId(count);
}

void Library::readOwnImage(const Element& at, Tile& tile, Sheet& sheet, Tileset& tileset) {
    const FoundImage image = imageOf(at);
    if (image.file.empty())
        tileset.fault = image.fault;
    const auto [entry, isNew] = imageIndices_.try_emplace(image.file, sheet.images.size());
    if (isNew)
        sheet.images.push_back(image.inSheet(at.color("transparentcolor")));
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
    tile.properties = properties_.of(at, tile.className);
    if (!at.text("image").empty() || at.has("embeddedimage"))
        readOwnImage(at, tile, sheet, tileset);
    for (const Element& frame : at.list("animation"))
        tile.animation.push_back({TileId(frame.required("tileid", anyTile)),
                                  frame.number("duration", {0, 1e10}) / 1000});
    if (tile.animation.empty())
        tile.animation = animationInProperties(tile.properties);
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
        return tilesets_.emplace_back(Tileset{
            .name = reference.text("source"), .sheet = {}, .fault = msg::automappingTiles()});
    const std::filesystem::path file = reference.path("source");
    if (const auto fault = external_.contains(file) ? std::nullopt : log_.faultIfMissing(file)) {
        log_.noteMissing({*fault, toUtf8(file.filename())});
        external_[file] = &tilesets_.emplace_back(
            Tileset{.name = toUtf8(file.stem()), .sheet = {}, .fault = *fault});
        log_.note(msg::tilesNotDrawn(inQuotes(external_[file]->name), *fault));
    }
    if (!external_.contains(file)) {
        const Document document(file, log_);
        const Element root(document);
        if (root.text("type", "tileset") != "tileset" || root.has("source"))
            failAt(file, msg::notATileset());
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

const Template* Library::templateOf(const Element& object) {
    const std::filesystem::path file = object.path("template");
    if (const auto known = templates_.find(file); known != templates_.end())
        return &known->second;
    if (const std::optional<Message> fault = log_.faultIfMissing(file)) {
        log_.note(msg::templateMissing(*fault));
        log_.noteMissing({*fault, {}, object.text("id")});
        return nullptr;
    }
    const Element root(documents_.emplace_back(file, log_));
    const std::optional<Element> inner = root.child("object");
    if (!inner)
        failAt(file, msg::notATemplate());
    if (inner->has("template"))
        inner->fail(msg::templatesNest(inQuotes(inner->text("template"))));
    const std::optional<Element> tileset = root.child("tileset");
    return &templates_
                .emplace(file, Template{*inner, tileset ? tilesetsIn({*tileset}) : TilesetList()})
                .first->second;
}

std::string Library::sheetOf(const FoundImage& image, std::optional<Color> key,
                             const std::string& name) {
    Sheet sheet;
    sheet.mapId = image.data ? "in map: " + name : toUtf8(pathFromUtf8(image.file).filename());
    sheet.images.push_back(image.inSheet(key));
    sheet.tileSize = image.size.value();
    sheet.columns = sheet.count = 1;
    std::string given = namer_.nameFor(sheet, name);
    tilesets_.push_back({given, Shared(std::move(sheet))});
    return given;
}

std::pair<const Tileset*, TileId> Library::resolve(std::uint32_t gid, const TilesetList& tilesets,
                                                   const Element& user, const Message& place) {
    gid &= std::uint32_t(limits::highestTileId);
    const auto after = tilesets.upper_bound(gid);
    const Tileset* tileset = after == tilesets.begin() ? nullptr : std::prev(after)->second;
    const TileId id = tileset != nullptr ? gid - std::prev(after)->first : gid;
    if (tileset != nullptr && !tileset->fault.empty())
        log_.note(msg::tilesNotDrawn(inQuotes(tileset->name), tileset->fault));
    if (tileset != nullptr && tileset->sheet && tileset->sheet->has(id))
        return {tileset, id};

    constexpr std::size_t mostTold = 20; // Each costs a search for its line.
    if ((tileset == nullptr || tileset->fault.empty()) && toldOfGaps_.size() < mostTold &&
        toldOfGaps_.emplace(tileset, user.text("name")).second)
        log_.note(user.describe(msg::gidInNoTileset(
            std::to_string(gid), place,
            tileset != nullptr ? msg::tilesetLacksTile(inQuotes(tileset->name), std::to_string(id))
                               : Message())));
    return {nullptr, 0};
}

Sheets Library::sheets() const {
    Sheets all;
    for (const Tileset& tileset : tilesets_)
        if (tileset.sheet)
            all.emplace(tileset.name, tileset.sheet);
    return all;
}

} // namespace duskline::tiled
