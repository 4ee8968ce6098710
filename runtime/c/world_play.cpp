#include "runtime/c/world_calls.h"

// Saved games, animations, lamps, tiles and snapshots.
using namespace duskline;
using namespace duskline::c;

DusklineStatus dusklineSave(DusklineWorld* world, const char** saved) {
    return giving(world, saved, [&](World& w) { return (world->saved = w.save()).c_str(); });
}

DusklineStatus dusklineRestore(DusklineWorld* world, const char* saved, DusklineTexts* leftOut) {
    return offering(world, leftOut,
                    [&](World& w) { return world->texts.keep(w.restore(textOf(saved))); });
}

DusklineStatus dusklineKeys(DusklineWorld* world, DusklineHandle handle, const char* key,
                            DusklineKeys* keys) {
    return giving(world, keys, [&](World& w) {
        const std::vector<PropertyKey> found = w.keys({handle}, textOf(key));
        world->keys.clear();
        // No key holds a text, and each ease is all of a string literal.
        for (const auto& [hour, value, ease] : found)
            world->keys.push_back({hour, toC(value), ease.data()});
        return DusklineKeys{world->keys.data(), world->keys.size()};
    });
}

DusklineStatus dusklineReset(DusklineWorld* world, DusklineHandle handle, const char* key) {
    return with(world, [&](World& w) { w.reset({handle}, textOf(key)); });
}

DusklineStatus dusklineSetCustom(DusklineWorld* world, DusklineHandle handle, const char* name,
                                 const DusklineValue* value) {
    return with(world, [&](World& w) {
        w.setCustom({handle}, textOf(name),
                    value != nullptr ? std::optional(fromC(*value)) : std::nullopt);
    });
}

DusklineStatus dusklineSetTag(DusklineWorld* world, DusklineHandle handle, const char* tag,
                              bool has) {
    return with(world, [&](World& w) { w.setTag({handle}, textOf(tag), has); });
}

DusklineStatus dusklinePlay(DusklineWorld* world, DusklineHandle sprite, const char* animation,
                            bool once) {
    return with(world, [&](World& w) {
        w.play({sprite}, textOf(animation), once ? Playing::Once : Playing::InALoop);
    });
}

DusklineStatus dusklineEndedAnimations(DusklineWorld* world, DusklineHandles* sprites) {
    return giving(world, sprites, [&](World& w) { return listed(*world, w.endedAnimations()); });
}

DusklineStatus dusklineLampsNear(DusklineWorld* world, double x, double y, double distance,
                                 DusklineLamps* lamps) {
    return giving(world, lamps, [&](World& w) {
        const std::vector<LightCopy> found = w.lampsNear({x, y}, distance);
        world->lamps.clear();
        for (const LightCopy& lamp : found)
            world->lamps.push_back({lamp.light.id, lamp.copy, toC(lamp.position), lamp.isPutOut});
        return DusklineLamps{world->lamps.data(), world->lamps.size()};
    });
}

DusklineStatus dusklinePutOut(DusklineWorld* world, const DusklineLamp* lamp, bool isOut) {
    return with(world, [&](World& w) {
        w.putOut({{required(lamp).light}, lamp->copy, {}}, isOut);
    });
}

DusklineStatus dusklineTileAt(DusklineWorld* world, DusklineHandle layer, double x, double y,
                              DusklineTile* tile) {
    return giving(world, tile, [&](World& w) {
        const std::optional<SheetTile> held = w.tileAt({layer}, {x, y});
        return held ? DusklineTile{toC(world->value = held->sheet).text, held->number}
                    : DusklineTile{};
    });
}

DusklineStatus dusklineSetTile(DusklineWorld* world, DusklineHandle layer, double x, double y,
                               const char* sheet, uint32_t number) {
    return with(world, [&](World& w) {
        w.setTile({layer}, {x, y},
                  sheet != nullptr ? std::optional(SheetTile{sheet, number}) : std::nullopt);
    });
}

DusklineStatus dusklineSnapshot(DusklineWorld* world, double x, double y, double width,
                                double height, DusklineSnapshot* snapshot) {
    return giving(world, snapshot, [&](World& w) {
        w.snapshot({x, y}, {width, height}, world->snapshot);
        const Snapshot& own = world->snapshot;
        const auto convert = [](const auto& from, auto& to, auto each) {
            to.resize(from.size());
            std::ranges::transform(from, to.begin(), each);
        };
        const auto outlineOf = [&](Snapshot::Outline outline) {
            return DusklineOutline{world->corners.data() + outline.first, outline.count};
        };
        convert(own.points, world->corners, [](Vec2 point) { return toC(point); });
        convert(own.lights, world->lights, [&](const Snapshot::Light& l) {
            return DusklineLight{toC(l.position), toC(l.ground),  toC(l.color),       l.innerRadius,
                                 l.fade,          int(l.falloff), toC(l.axis),        l.innerCone,
                                 l.outerCone,     l.length,       outlineOf(l.sides), l.height,
                                 l.sourceRadius,  l.shadows,      l.channels};
        });
        convert(own.occluders, world->occluders, [&](const Snapshot::Occluder& o) {
            return DusklineOccluder{outlineOf(o.outline), o.closed, o.stands, o.height};
        });
        convert(own.zones, world->zones, [&](const Snapshot::Zone& zone) {
            return DusklineZone{outlineOf(zone.outline), toC(zone.ambient), zone.feather};
        });
        const Snapshot::Sky& sky = own.sky;
        return DusklineSnapshot{{toC(sky.ambient), toC(sky.shade), toC(sky.night), toC(sky.shadow),
                                 sky.fog, sky.rain, sky.snow},
                                world->lights.data(),
                                world->lights.size(),
                                world->occluders.data(),
                                world->occluders.size(),
                                world->zones.data(),
                                world->zones.size()};
    });
}
