#include "editor/viewport/thing_picking.h"

#include "editor/viewport/gizmo.h"
#include "editor/viewport/map_picking.h"
#include "editor/viewport/picking.h"
#include "exchange/autolight/panes.h"

namespace duskline::editor {

namespace {

Selector selectorOfPiece(const MapPieces& map, std::uint32_t piece) {
    const Stamp& stamp = map.cutoutOf(map.pieces()[piece]).stamp;
    return {.active = true, .sheet = stamp.sheet, .tiles = {stamp.tile}};
}

/// A thing is known by the one of its tiles that the fewest unlike things share.
PickedThing pickedOfMap(const MapThings& things, std::uint32_t piece) {
    const MapPieces& map = things.map();
    const MapThings::Thing& own = things.thingOf(piece);
    using Key = std::pair<const SheetArt*, TileId>;
    const auto keyOf = [&](std::uint32_t index) {
        const Cutout& cutout = map.cutoutOf(map.pieces()[index]);
        return Key{cutout.art, cutout.stamp.tile};
    };
    struct Tally {
        std::size_t unlike = 0;
        std::size_t alike = 0;
        const MapThings::Thing* last = nullptr;
    };
    std::map<Key, Tally> tallies;
    for (const std::uint32_t index :
         own.pieces) // A tile that is also ground would raise all of that.
        tallies[keyOf(index)].unlike = map.useOf(map.pieces()[index]).base > 0 ? 1 : 0;
    for (const MapThings::Thing& thing : things.things())
        for (const std::uint32_t index : thing.pieces)
            if (const auto tally = tallies.find(keyOf(index));
                tally != tallies.end() && std::exchange(tally->second.last, &thing) != &thing)
                ++(thing.box.size() == own.box.size() ? tally->second.alike : tally->second.unlike);
    const std::uint32_t telling =
        *std::ranges::min_element(own.pieces, {}, [&](std::uint32_t index) {
            return std::pair(tallies[keyOf(index)].unlike, -double(tallies[keyOf(index)].alike));
        });

    const Tally& tally = tallies[keyOf(telling)];
    PickedThing picked{selectorOfPiece(map, telling), tally.unlike > 0 ? own.box.size() : Vec2(),
                       tally.alike, own.figure ? own.figure->form() : ThingShape::Flat, own.box};
    if (tallies.size() > 1)
        picked.tile = selectorOfPiece(map, piece);
    Selector sheet = selectorOfPiece(map, piece);
    for (const auto& [key, unused] : tallies)
        if (key.first == keyOf(piece).first)
            sheet.tiles.insert(key.second);
    if (sheet.tiles.size() < tallies.size() && sheet.tiles.size() > 1)
        picked.sheet = std::move(sheet);
    return picked;
}

} // namespace

std::optional<PickedThing> thingAt(const Workspace& workspace, Vec2 point,
                                   const PickedThing* known) {
    const SceneView sceneView = workspace.sceneView();
    const std::optional<Id> art =
        sceneView.things ? artAt(workspace, point, Among::Shown) : std::nullopt;
    if (!art)
        return std::nullopt;
    if (const auto* sprite = workspace.content().find<Sprite>(*art); sprite && !sprite->fromTiles) {
        const Vec2 shift = workspace.shiftOf(*art);
        const std::optional<StandingSprite> standing = sceneView.standing(*sprite, shift);
        const Selector copies = copiesOf(*sprite, sceneView.scene.sheets);
        return PickedThing{
            copies,
            {},
            workspace.copies.all(sceneView, copies).size(),
            standing ? standing->state.figure->form() : ThingShape::Flat,
            standing ? standing->state.box()
                     : shownFrameOf(workspace, *sprite).boundsOf({{}, {1, 1}}).moved(shift)};
    }
    for (const bool onlyStanding : {true, false})
        if (const std::optional<std::uint32_t> piece =
                sceneView.things->pieceAt(point, onlyStanding))
            return known != nullptr && known->box == sceneView.things->thingOf(*piece).box
                       ? *known
                       : pickedOfMap(*sceneView.things, *piece);
    for (const MapPick& pick : mapPicksAt(workspace, point, 1 / workspace.view.zoom))
        if (pick.stamp != nullptr && pick.isDrawn && pick.isSolid) {
            const Selector copies{
                .active = true, .sheet = pick.stamp->sheet, .tiles = {pick.stamp->tile}};
            return PickedThing{copies,
                               {},
                               workspace.copies.all(sceneView, copies).size(),
                               ThingShape::Flat,
                               boundsOf(pick.outline)};
        }
    return std::nullopt;
}

} // namespace duskline::editor
