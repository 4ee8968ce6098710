#include "editor/tools/thing_tool.h"

#include "editor/commands/map_lighting.h"
#include "editor/commands/things.h"
#include "editor/document/qt_values.h"
#include "editor/style/icons.h"
#include "editor/viewport/overlay_painter.h"
#include "editor/viewport/things_painter.h"

#include <QActionGroup>
#include <QApplication>
#include <QKeyEvent>
#include <QMenu>

namespace duskline::editor {

namespace {

QString nameOf(ThingShape shape) {
    return tableText(choiceLabel(*tableOf(ThingRule()).find("shape"), std::size_t(shape)));
}

} // namespace

QString ThingTool::hint() const {
    return tr("Click a tree, a house or a sprite to correct how it stands, for all its copies.");
}

bool ThingTool::move(const Pointer& pointer) {
    const bool dragged = Tool::move(pointer);
    const auto boxOf = [](const std::optional<PickedThing>& thing) {
        return thing ? thing->box : Rect();
    };
    const Rect before = boxOf(hovered_);
    hovered_ = thingAt(workspace(), pointer.point, hovered_ ? &*hovered_ : nullptr);
    return boxOf(hovered_) != before || dragged;
}

bool ThingTool::keyPress(const QKeyEvent& event) {
    if (event.key() != Qt::Key_Escape || !joining_)
        return Tool::keyPress(event);
    joining_.reset();
    return true;
}

void ThingTool::finish() {
    Tool::finish();
    hovered_.reset();
    joining_.reset();
}

void ThingTool::paint(OverlayPainter& overlay) {
    if (joining_)
        overlay.drawOutline({pathOf({ringOf(joining_->box)}, true), accentColor()});
    if (hovered_ && workspace().pointer && !isBusy()) {
        overlay.drawOutline(
            {pathOf({ringOf(hovered_->box)}, true), colorOf(hovered_->shape), Qt::DashLine});
        const Rect box = hovered_->box.within(workspace().view.bounds());
        overlay.drawTag({box.max.x, box.min.y},
                        joining_ ? tr("Join with this")
                                 : tr("%1: %2 like it")
                                       .arg(nameOf(hovered_->shape),
                                            QLocale().toString(qsizetype(hovered_->count))));
    }
    Tool::paint(overlay);
}

std::optional<Tool::Drag> ThingTool::begin(const Pointer& pointer) {
    return Drag{Gesture::Single, [](const Pointer&) {}, [this, pointer] { click(pointer); }};
}

void ThingTool::click(const Pointer& pointer) {
    Workspace& shared = workspace();
    const std::optional<PickedThing> thing = thingAt(shared, pointer.point);
    hovered_.reset();
    if (const std::optional<PickedThing> first = std::exchange(joining_, std::nullopt);
        first && thing) {
        if (thing->box != first->box && thing->box.grown(2).overlaps(first->box) &&
            thing->copies.image.empty())
            joinThings(shared, first->copies, thing->copies);
        else
            emit shared.document.announced(
                tr("Only two things of the map that touch can be joined"));
        return;
    }
    if (!thing) {
        emit shared.document.announced(
            hasDepth(shared.document.scene().perspective)
                ? tr("There is no tile or object here")
                : tr("Things stand only in a three-quarter or an isometric scene. Set its "
                     "Perspective, or use Light this level."));
        return;
    }
    auto* menu = new QMenu(QApplication::focusWidget());
    menu->setObjectName("thingMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(&shared.document, &Document::interrupted, menu, &QWidget::close);
    addChoices(*menu, *thing);
    menu->popup(pointer.onScreen);
}

void ThingTool::addChoices(QMenu& menu, const PickedThing& thing) {
    Workspace& shared = workspace();
    const auto add = [&](const QString& text, const std::function<void()>& run) {
        return menu.addAction(text, &menu, run);
    };
    auto* shapes = new QActionGroup(&menu);
    for (const ThingShape shape :
         {ThingShape::Flat, ThingShape::Thin, ThingShape::Round, ThingShape::Block}) {
        QAction* action = add(
            nameOf(shape), [=, &shared] { shapeThings(shared, thing.copies, thing.size, shape); });
        shapes->addAction(action)->setCheckable(true);
        action->setChecked(shape == thing.shape);
    }
    menu.addSeparator();
    if (thing.shape != ThingShape::Flat)
        add(tr("Set its foot, depth or height"),
            [=, &shared] { shapeThings(shared, thing.copies, thing.size, thing.shape); });
    if (thing.copies.image.empty())
        add(tr("Join with a neighbour…"), [=, this] {
            joining_ = thing;
            emit workspace().document.announced(tr("Now click the thing to join it with"));
        });
    if (thing.sheet.active)
        add(asMenuText(tr("Split off the tiles of %1").arg(toQt(thing.sheet.sheet))),
            [=, &shared] { splitOff(shared, thing.sheet); });
    if (thing.tile.active)
        add(tr("Split off this tile"), [=, &shared] { splitOff(shared, thing.tile); });
    if (thing.shape == ThingShape::Flat)
        return;
    menu.addSeparator();
    add(tr("Put a light on each"), [=, &shared] {
        addLightOnThings(shared, thing.copies, thing.box.size().y);
    })->setIcon(icon("light"));
}

} // namespace duskline::editor
