#include "exchange/import/tiled/tiled_map.h"

#include "base/files.h"
#include "base/text.h"
#include "exchange/import/common/grid_builder.h"
#include "exchange/import/tiled/cells.h"
#include "exchange/import/tiled/objects.h"

#include "exchange/messages.h"
#include <unordered_map>

namespace duskline::tiled {

namespace {

/// What a layer takes from the groups round it.
struct Inherited {
    Layer layer;
    Vec2 offset;
};

BlendMode blendModeOf(const Element& layer) {
    std::string name = layer.text("mode", "normal");
    std::ranges::replace(name, '-', '_');
    const auto known = std::ranges::find(blendModeNames, name);
    if (known == blendModeNames.end())
        layer.fail(msg::unknownBlendMode(inQuotes(layer.text("mode"))));
    return BlendMode(known - blendModeNames.begin());
}

Inherited within(const Inherited& group, const Element& at, const PropertyReader& properties) {
    Inherited own{group.layer, group.offset + at.point("offsetx", "offsety")};
    Layer& layer = own.layer;
    layer.name = at.text("name");
    layer.mapId = at.number("id", anyGid) > 0 ? at.text("id") : "";
    layer.className = at.text("class");
    layer.visible = layer.visible && at.flag("visible", true);
    layer.opacity =
        tidy(layer.opacity.at(0) * std::clamp(at.number("opacity", anyPlace, 1), 0.0, 1.0));
    layer.parallax = tidy(layer.parallax.at(0) * at.point("parallaxx", "parallaxy", {1, 1}));
    const Color outer = layer.tint.at(0);
    const Color tint = at.color("tintcolor").value_or(Color());
    layer.tint = Color{outer.r * tint.r, outer.g * tint.g, outer.b * tint.b, outer.a * tint.a};
    layer.blend = blendModeOf(at); // Tiled keeps a group's mode, but draws nothing with it.
    for (auto& [name, value] : properties.of(at, layer.className))
        layer.properties.insert_or_assign(name, value);
    return own;
}

class MapReader {
public:
    MapReader(const Element& root, const Sheets& existing, ImportLog& log)
        : root_(root), log_(log), properties_(root.file(), log),
          library_(existing, properties_, log), map_{Projection(root), properties_, library_,
                                                     library_.tilesetsIn(root.list("tilesets"))} {}

    Scene read() {
        addLayersIn(root_, {});
        const Rect whole{
            {},
            {root_.number("width", {0, anyPlace.max}), root_.number("height", {0, anyPlace.max})}};
        // An infinite map's width and height mean nothing.
        Rect bounds = map_.projection.boundsOf(isInfinite() ? usedCells_.value_or(whole) : whole);
        scene_.properties = properties_.of(root_, root_.text("class"));
        takeEdge("duskline_left", bounds.min.x);
        takeEdge("duskline_top", bounds.min.y);
        takeEdge("duskline_right", bounds.max.x);
        takeEdge("duskline_bottom", bounds.max.y);
        scene_.topLeft = {std::min(bounds.min.x, 0.0), std::min(bounds.min.y, 0.0)};
        scene_.size = {std::max(std::floor(bounds.max.x), 1.0),
                       std::max(std::floor(bounds.max.y), 1.0)};
        scene_.background = root_.color("backgroundcolor").value_or(scene_.background.at(0));
        if (std::ranges::any_of(scene_.layers,
                                [](const Layer& l) { return l.parallax != Layer().parallax; })) {
            scene_.parallaxAnchor = ParallaxAnchor::Origin;
            // Tiled's window adds it to the centre of the view, though its manual subtracts it.
            scene_.parallaxOrigin = tidy(root_.point("parallaxoriginx", "parallaxoriginy") * -1);
        }
        scene_.sheets = library_.sheets();
        scene_.map.emplace().origin = map_.projection.objectSpace().origin;
        return std::move(scene_);
    }

private:
    [[nodiscard]] bool isInfinite() const { return root_.flag("infinite"); }

    /// A property that says where the level ends, which an infinite map's chunks do only roughly.
    void takeEdge(const std::string& name, double& edge) {
        const auto given = scene_.properties.find(name);
        if (given == scene_.properties.end() || !std::holds_alternative<double>(given->second))
            return;
        edge = anyPlace.clamp(std::get<double>(given->second));
        scene_.properties.erase(given);
    }

    void addLayersIn(const Element& parent, const Inherited& group) {
        for (const Element& at : parent.list("layers")) {
            Inherited own = within(group, at, properties_);
            Layer& layer = own.layer;
            const std::string type = at.text("type");
            if (type == "group") {
                layer.group += (layer.group.empty() ? "" : "/") + layer.name;
                addLayersIn(at, own);
                continue;
            }
            if (type == "tilelayer")
                layer.objects.emplace_back(readTiles(at, own.offset));
            else if (type == "imagelayer")
                addImage(at, own);
            else if (type == "objectgroup")
                addObjects(at, own);
            else
                at.fail(msg::unknownLayerType(inQuotes(type)));
            scene_.layers.push_back(std::move(layer));
        }
    }

    void addObjects(const Element& at, Inherited& own) {
        if (at.text("draworder", "topdown") == "topdown")
            own.layer.order = DrawOrder::Y;
        for (const Element& object : at.list("objects"))
            own.layer.objects.push_back(readObject(object, own.offset, map_));
    }

    void addImage(const Element& at, Inherited& own) {
        if (at.text("image").empty() && !at.has("embeddedimage"))
            return;
        const FoundImage image = library_.imageOf(at);
        const std::optional<Color> key = at.color("transparentcolor");
        if (image.file.empty() || (key && !image.size)) {
            log_.note(msg::layerNotDrawn(inQuotes(own.layer.name), image.fault));
            log_.noteMissing({image.fault, toUtf8(pathFromUtf8(image.file).filename())});
            return;
        }
        Sprite sprite;
        sprite.name = image.data ? own.layer.name : toUtf8(at.path("image").stem());
        if (key || image.data) {
            sprite.sheet = library_.sheetOf(image, key, sprite.name);
            sprite.frame = "0";
        } else {
            sprite.image = image.file;
        }
        sprite.position = own.offset + at.point("x", "y");
        sprite.origin = Vec2();
        sprite.repeatX = at.flag("repeatx");
        sprite.repeatY = at.flag("repeaty");
        own.layer.objects.emplace_back(std::move(sprite));
    }

    /// Nothing for a GID that leaves a gap.
    std::optional<std::uint32_t> addStamp(GridBuilder& grid, std::uint32_t gid,
                                          const Element& layer, Vec2 cell) {
        const auto [tileset, id] = library_.resolve(
            gid, map_.tilesets, layer, msg::atCell(formatNumber(cell.x), formatNumber(cell.y)));
        if (tileset == nullptr)
            return std::nullopt;
        const Vec2 own = tileset->sheet->sizeOf(id);
        const Vec2 size = tileset->fillsCell ? root_.point("tilewidth", "tileheight") : own;
        // A tile stands on the bottom left corner of its cell.
        const Affine place = Affine{{0, map_.projection.cellSize().y - size.y}}.after(
            placementIn(size, *tileset, id, map_.projection.turnOf(gid, size)));
        return grid.addStamp({tileset->name, id, place}, own);
    }

    void addBlock(GridBuilder& grid, const Element& layer, const Element& block) {
        const Vec2 first{std::floor(block.number("x", anyPlace)),
                         std::floor(block.number("y", anyPlace))};
        const auto width = std::size_t(block.required("width", {0, anyPlace.max}));
        const std::size_t count = width * std::size_t(block.required("height", {0, anyPlace.max}));
        cells_ += count;
        if (count > limits::tilesPerScene || cells_ > limits::cellsPerMap)
            layer.fail(msg::tooManyCells(std::to_string(limits::tilesPerScene),
                                         std::to_string(limits::cellsPerMap)));
        const std::vector<std::uint32_t> gids = readCells(layer, block, count);
        const auto isEmpty = [](std::uint32_t gid) { return gid << 4U == 0; };
        log_.countTiles(count - std::size_t(std::ranges::count_if(gids, isEmpty)), layer.file());

        for (std::size_t i = 0; i < count; ++i) {
            if (isEmpty(gids[i]))
                continue;
            const std::size_t row = i / width;
            const Vec2 cell = first + Vec2{double(i % width), double(row)};
            const auto [entry, isNew] = stamps_.try_emplace(gids[i]);
            if (isNew)
                entry->second = addStamp(grid, gids[i], layer, cell);
            if (entry->second &&
                !grid.addTile(map_.projection.anchorOf(cell.x, cell.y), *entry->second))
                layer.fail(msg::tilePastLimit(formatNumber(limits::coordinate)));
            // Tiled measures an infinite map in whole chunks of 16 cells.
            const Vec2 corner = Vec2{std::floor(cell.x / 16), std::floor(cell.y / 16)} * 16;
            const Rect chunk{corner, corner + Vec2{16, 16}};
            usedCells_ = usedCells_.value_or(chunk).united(chunk);
        }
    }

    Tiles readTiles(const Element& at, Vec2 offset) {
        GridBuilder grid(map_.projection.cellOutline());
        stamps_.clear();
        const std::vector<Element> chunks = at.list("chunks");
        for (const Element& chunk : chunks)
            addBlock(grid, at, chunk);
        const Json* data = at.find("data");
        const bool isBlank = data == nullptr || data->empty() ||
                             (data->is_string() && data->get_ref<const std::string&>().empty());
        if (chunks.empty() && !(isInfinite() && isBlank))
            addBlock(grid, at, at);
        grid.sort(map_.projection.direction(), map_.projection.alongRow());
        Tiles tiles;
        tiles.position = offset;
        tiles.grid = grid.build(map_.projection.isOrthogonal());
        return tiles;
    }

    Element root_;
    ImportLog& log_;
    PropertyReader properties_;
    Library library_;
    MapContext map_;
    Scene scene_;
    /// By GID, in the layer being read.
    std::unordered_map<std::uint32_t, std::optional<std::uint32_t>> stamps_;
    std::optional<Rect> usedCells_;
    std::size_t cells_ = 0;
};

} // namespace

Scene readMap(const Document& document, const Sheets& existing, ImportLog& log) {
    const Element root(document);
    const std::string type = root.text("type", root.has("layers") ? "map" : "");
    if (type == "tileset" || type == "template")
        failAt(document.file, msg::notAMapButTiledFile(type));
    if (root.text("format") == "duskline")
        failAt(document.file, msg::sceneIsNoMap());
    if (type != "map")
        failAt(document.file, msg::notAMap());
    return MapReader(root, existing, log).read();
}

} // namespace duskline::tiled
