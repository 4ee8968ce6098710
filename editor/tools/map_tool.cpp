#include "editor/tools/map_tool.h"

#include "editor/commands/map_lighting.h"
#include "editor/commands/tile_surface.h"
#include "editor/document/qt_values.h"
#include "editor/style/icons.h"
#include "editor/style/thumbnail.h"
#include "editor/viewport/overlay_painter.h"
#include "editor/viewport/picking.h"

#include <QApplication>
#include <QMenu>

namespace duskline::editor {

QString MapTool::hint() const {
    return tr("Click a tile or an object of the map, to light every one like it or to have them "
              "cast shadows.");
}

bool MapTool::move(const Pointer& pointer) {
    const bool dragged = Tool::move(pointer);
    hover_ = pointer;
    const std::vector<MapPick> things = mapPicksAt(workspace(), pointer.point, pointer.pixel);
    const Ring outline = things.empty() ? Ring() : things.front().outline;
    return std::exchange(hovered_, outline) != outline || dragged;
}

void MapTool::finish() {
    Tool::finish();
    hover_.reset();
}

void MapTool::paint(OverlayPainter& overlay) {
    constexpr std::size_t mostMarked = 1500;
    const std::vector<MapPick> things =
        hover_ && workspace().pointer && !isBusy() && !isOverHandle()
            ? mapPicksAt(workspace(), hover_->point, overlay.pixel())
            : std::vector<MapPick>();
    if (!things.empty()) {
        const MapPick& thing = things.front();
        const Rect view = workspace().view.bounds();
        std::vector<Vec2> centres;
        for (const InstanceAnchor& anchor :
             workspace().copies.within(workspace().sceneView(), thing.alike, view))
            centres.push_back(anchor.pose.origin);
        if (centres.size() <= mostMarked)
            overlay.drawDots(centres, twistColor());
        overlay.drawOutline({pathOf({thing.outline}, true), twistColor()});
        const Rect box = boundsOf(thing.outline).within(view);
        overlay.drawTag(
            {box.max.x, box.min.y},
            tr("%1: %2 in view").arg(thing.kind, QLocale().toString(qsizetype(centres.size()))));
    }
    Tool::paint(overlay);
}

std::optional<Tool::Drag> MapTool::begin(const Pointer& pointer) {
    const std::optional<Id> hit = objectAt(workspace(), pointer.point, pointer.pixel);
    if (hit && workspace().content().find<Light>(*hit) != nullptr) {
        Drag drag = dragToMove(*hit, pointer);
        drag.click = [this, pointer] { offer(pointer); };
        return drag;
    }
    return Drag{Gesture::Single, [](const Pointer&) {}, [this, pointer] { offer(pointer); }};
}

void MapTool::addChoices(QMenu& menu, const MapPick& thing) {
    Workspace& shared = workspace();
    const QString kind = thing.kind;
    const Selector alike = thing.alike;
    const auto add = [&](const char* name, const QString& iconName, const QString& text,
                         const std::function<void()>& run) {
        menu.addAction(icon(iconName), asMenuText(text), &menu, run)->setObjectName(name);
    };
    const QString count =
        QLocale().toString(qsizetype(shared.copies.all(shared.sceneView(), alike).size()));
    add("lightAlike", "light",
        (hasRepeatedLight(shared, alike) ? tr("Add a second light to every %1 (%2)")
                                         : tr("Light every %1 (%2)"))
            .arg(kind, count),
        [=, &shared] { addRepeatedLight(shared, alike, kind); });
    add("shadeAlike", "occluder", tr("Shadows from every %1 (%2)").arg(kind, count),
        [=, &shared,
         shape = thing.hasCollisionShapes ? OccluderShape::Collision : OccluderShape::Whole] {
            addRepeatedOccluder(shared, alike, shape, kind);
        });
    const Layer& layer = *shared.content().layer(thing.layer);
    if (const std::optional<Selector> whole = wholeOf(shared.document.scene(), layer);
        whole && whole != alike)
        add("shadeLayer", "layer", tr("Shadows from all of layer %1").arg(toQt(layer.name)),
            [&shared, selector = *whole, name = toQt(layer.name)] {
                addRepeatedOccluder(shared, selector, OccluderShape::Whole, name);
            });

    if (thing.stamp != nullptr && thing.isDrawn)
        add("effectOnTiles", "vortex", tr("Make these tiles one surface, for effects"),
            [&shared, owner = thing.owner, tile = thing.tile] {
                addTileSurface(shared, owner, tile, tr("Add tile surface"), Gesture::Single);
            });

    // A wall is drawn with many tiles, and a torch with several.
    const Object* selected = shared.content().object(shared.selection.current());
    const Selector* own = selected != nullptr ? selectorOf(*selected) : nullptr;
    if (own == nullptr || own->tiles.empty() || own->sheet != alike.sheet || alike.tiles.empty())
        return;
    Selector wider = *own;
    if (wider.tiles.insert(*alike.tiles.begin()).second)
        add("addAlike", "add", tr("Add %1 to “%2”").arg(kind, toQt(entityOf(*selected).name)),
            [&shared, wider, id = entityOf(*selected).id] {
                shared.document.edit(tr("Add tile"), {SetValue{{id}, "for_each", wider}});
            });
}

void MapTool::offer(const Pointer& pointer) {
    constexpr std::size_t mostOffered = 8;
    std::vector<MapPick> things = mapPicksAt(workspace(), pointer.point, pointer.pixel);
    if (things.empty()) {
        emit workspace().document.announced(
            workspace().document.scene().map
                ? tr("There is no tile or object here")
                : tr("This scene has no map. Drop a Tiled map or an LDtk project on it."));
        return;
    }
    things.resize(std::min(things.size(), mostOffered));
    auto* menu = new QMenu(QApplication::focusWidget());
    menu->setObjectName("mapMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    // An update from the map may take away what the choices name.
    QObject::connect(&workspace().document, &Document::interrupted, menu, &QWidget::close);
    addChoices(*menu, things.front());
    if (things.size() > 1)
        menu->addSeparator();
    for (const MapPick& thing : std::span(things).subspan(1)) {
        const QString title =
            tr("Beneath: %1, in %2")
                .arg(thing.kind, toQt(workspace().content().layer(thing.layer)->name));
        addChoices(*menu->addMenu(thing.picture ? thumbnailOf(*thing.picture, 32) : icon("marker"),
                                  asMenuText(title)),
                   thing);
    }
    menu->popup(pointer.onScreen);
}

} // namespace duskline::editor
