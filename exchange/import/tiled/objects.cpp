#include "exchange/import/tiled/objects.h"

#include "exchange/import/common/grid_builder.h"

namespace duskline::tiled {

namespace {

Vec2 scaleIn(Vec2 size, const Tileset& tileset, TileId tile) {
    const Vec2 own = tileset.sheet->sizeOf(tile);
    const Vec2 scale = own.x > 0 && own.y > 0 ? size / own : Vec2{1, 1};
    return tileset.keepsAspect ? Vec2{1, 1} * std::min(scale.x, scale.y) : scale;
}

Sprite spriteOf(const Instance& object, std::uint32_t gid, const Tileset& tileset, TileId id,
                const Projection& projection) {
    const Vec2 own = tileset.sheet->sizeOf(id);
    Vec2 size = object.size();
    size = {size.x != 0 ? size.x : own.x, size.y != 0 ? size.y : own.y};
    const Turn turn = projection.turnOf(gid, size);
    const Vec2 alignment = tileset.alignment.value_or(Vec2{projection.isIsometric() ? 0.5 : 0, 1});

    Sprite sprite;
    sprite.sheet = tileset.name;
    sprite.frame = tileset.sheet->frameOf(id);
    sprite.className = tileset.sheet->tile(id).className;
    sprite.properties = tileset.sheet->tile(id).properties;
    sprite.filter = Filter::Point;
    sprite.position = tidy(projection.objectSpace().map(object.own.point("x", "y")));
    sprite.rotation = object.rotation() + turn.degrees;
    sprite.scale = tidy(scaleIn(size, tileset, id));
    sprite.flipX = turn.flipX;
    sprite.flipY = turn.flipY;
    sprite.opacity = object.holderOf("opacity").number("opacity", {0, 1}, 1);
    const Affine placed = placementIn(size, tileset, id, {false, false, turn.degrees, turn.shift});
    if (own.x > 0 && own.y > 0 && placed.area() > 0)
        sprite.origin = tidy(placed.unmap(alignment * size) / own);
    return sprite;
}

/// The box of a tile that cannot be drawn, which can still carry a light.
Marker markerForGap(const Instance& object, const Projection& projection) {
    Marker marker = markerOf(object, Projection(false, {1, 1}));
    marker.position = tidy(projection.objectSpace().map(object.own.point("x", "y")));
    if (marker.hasSize())
        marker.origin = Vec2{projection.isIsometric() ? 0.5 : 0, 1};
    return marker;
}

} // namespace

Affine placementIn(Vec2 size, const Tileset& tileset, TileId tile, const Turn& turn) {
    const Vec2 scale = scaleIn(size, tileset, tile);
    const Vec2 flips{turn.flipX ? -1.0 : 1.0, turn.flipY ? -1.0 : 1.0};
    return Affine::turning(turn.degrees, size / 2 + tileset.offset * scale + turn.shift)
        .after(Affine::scaling(scale * flips))
        .after({tileset.sheet->sizeOf(tile) / -2});
}

Object readObject(const Element& at, Vec2 offset, const MapContext& map) {
    const Template* model = at.has("template") ? map.library.templateOf(at) : nullptr;
    const Instance instance{at, model != nullptr ? std::optional(model->object) : std::nullopt};

    const Element& tileHolder = instance.holderOf("gid");
    const auto gid = std::uint32_t(tileHolder.number("gid", anyGid));
    const bool isOwn = model == nullptr || at.has("gid");
    const auto [tileset, id] =
        gid != 0 ? map.library.resolve(gid, isOwn ? map.tilesets : model->tilesets, tileHolder)
                 : std::pair<const Tileset*, TileId>();
    Object object = tileset != nullptr
                        ? Object(spriteOf(instance, gid, *tileset, id, map.projection))
                    : gid != 0 ? markerForGap(instance, map.projection)
                               : markerOf(instance, map.projection);

    Placed& placed = *partOf<Placed>(object);
    Imported& imported = *partOf<Imported>(object);
    placed.position = tidy(placed.position.at(0) + offset);
    placed.name = instance.holderOf("name").text("name");
    placed.visible = instance.holderOf("visible").flag("visible", true);
    imported.mapId = at.number("id", anyGid) > 0 ? at.text("id") : "";
    // A tile's properties give way to the template's, and those to the object's own.
    for (const Element& source : {instance.base.value_or(at), at}) {
        if (!source.className().empty())
            imported.className = source.className();
        if (const std::optional<Element> text = source.child("text"))
            placed.properties.insert_or_assign("text", text->text("text"));
        for (auto& [name, value] : map.properties.ownOf(source))
            placed.properties.insert_or_assign(name, value);
    }
    map.properties.addDefaults(imported.className, placed.properties);
    if (auto* sprite = std::get_if<Sprite>(&object))
        if (const auto said = sprite->properties.extract("duskline_stands"))
            sprite->stands = said.mapped() == CustomValue(true);
    return object;
}

} // namespace duskline::tiled
