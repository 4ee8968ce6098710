#include "editor/commands/clipboard.h"
#include "editor/commands/create.h"
#include "editor/commands/presets.h"
#include "editor/commands/transform.h"
#include "editor/dialogs/dialogs.h"
#include "editor/document/qt_values.h"
#include "editor/style/icons.h"
#include "editor/window/actions.h"

#include <QActionGroup>
#include <QInputDialog>
#include <QMenu>

namespace duskline::editor {

void Actions::addEditMenu() {
    QMenu* menu = addMenu(tr("&Edit"));
    const QUndoStack& stack = workspace_.document.undoStack();
    adopt(menu, stack.createUndoAction(this), "undo", "Ctrl+Z")->setIcon(icon("undo"));
    adopt(menu, stack.createRedoAction(this), "redo", "Ctrl+Shift+Z; Ctrl+Y")
        ->setIcon(icon("redo"));
    menu->addSeparator();
    needing(1, add(menu, "cut", {}, tr("Cu&t"), "Ctrl+X", [this] {
                copySelection(workspace_);
                deleteSelection(workspace_);
            }));
    needing(1, add(menu, "copy", {}, tr("&Copy"), "Ctrl+C", [this] { copySelection(workspace_); }));
    add(menu, "paste", {}, tr("&Paste"), "Ctrl+V", [this] { pasteAt(workspace_.pointer); });
    needing(1, add(menu, "duplicate", "duplicate", tr("D&uplicate"), "Ctrl+D", [this] {
                duplicateSelection(workspace_, {16, 16});
            }));
    needing(1, add(menu, "delete", "delete", tr("&Delete"), "Del; Backspace",
                   [this] { deleteSelection(workspace_); }));
    add(menu, "selectAll", {}, tr("Select &all"), "Ctrl+A", [this] { selectAll(workspace_); });
    menu->addSeparator();
    add(menu, "addLayer", "add-layer", tr("Add &layer"), "Ctrl+Shift+N",
        [this] { addLayer(workspace_); });
    needing(1, add(menu, "raise", "up", tr("Bring &forward"), "Ctrl+]",
                   [this] { restackSelection(workspace_, true); }));
    needing(1, add(menu, "lower", "down", tr("Send &backward"), "Ctrl+[",
                   [this] { restackSelection(workspace_, false); }));
    addAlignMenu(menu->addMenu(tr("Ali&gn")));
    menu->addSeparator();
    const Selection& selection = workspace_.selection;
    needing(1, add(menu, "hide", "eye", tr("&Hide or show"), "H",
                   [&] { toggleVisible(workspace_, selection.idsWithWholeRows()); }));
    needing(1, add(menu, "lock", "lock", tr("Loc&k or unlock"), "K",
                   [&] { toggleLocked(workspace_, selection.idsWithWholeRows()); }));
    add(menu, "solo", "solo", tr("S&olo, or end solo"), "S", [&] {
        if (workspace_.viewing->solo.empty())
            workspace_.viewing.toggleSolo(selection.idsWithWholeRows());
        else
            workspace_.viewing.set(&Viewing::Settings::solo, {});
    });
    menu->addSeparator();
    addSnapMenu(menu->addMenu(icon("snap"), tr("&Snap")));
}

void Actions::pasteAt(std::optional<Vec2> point) {
    attempt(&editor_, tr("That cannot be pasted."), [&] { paste(workspace_, point); });
}

void Actions::addAlignMenu(QMenu* menu) {
    menu->setObjectName("alignMenu");
    needing(2, menu->menuAction());
    const auto addAlign = [&](const char* name, const QString& text, Axis axis, double share) {
        needing(2, add(menu, name, {}, text, {},
                       [=, this] { alignSelection(workspace_, axis, share); }));
    };
    addAlign("alignLeft", tr("Left edges"), Axis::Across, 0);
    addAlign("alignCentre", tr("Centres, in a column"), Axis::Across, 0.5);
    addAlign("alignRight", tr("Right edges"), Axis::Across, 1);
    menu->addSeparator();
    addAlign("alignTop", tr("Top edges"), Axis::Down, 0);
    addAlign("alignMiddle", tr("Centres, in a row"), Axis::Down, 0.5);
    addAlign("alignBottom", tr("Bottom edges"), Axis::Down, 1);
    menu->addSeparator();
    needing(3, add(menu, "distributeAcross", {}, tr("Space evenly across"), {},
                   [this] { distributeSelection(workspace_, Axis::Across); }));
    needing(3, add(menu, "distributeDown", {}, tr("Space evenly down"), {},
                   [this] { distributeSelection(workspace_, Axis::Down); }));
}

void Actions::addSnapMenu(QMenu* menu) {
    menu->setObjectName("snapMenu");
    Viewing& viewing = workspace_.viewing;
    auto* group = new QActionGroup(this);
    const auto addMode = [&](const char* name, const QString& text, const char* keys, Snap snap) {
        group->addAction(
            addSwitch(menu, name, {}, text, keys, snap == viewing->snap, [&viewing, snap](bool on) {
                if (on)
                    viewing.set(&Viewing::Settings::snap, snap);
            }));
    };
    addMode("snapOff", tr("Do not snap"), "Ctrl+0", Snap::Off);
    addMode("snapPixel", tr("Snap to pixels"), "Ctrl+1", Snap::Pixel);
    addMode("snapGrid", tr("Snap to the grid"), "Ctrl+2", Snap::Grid);
    addMode("snapTile", tr("Snap to tiles: corners and centres"), "Ctrl+3", Snap::Tile);
    menu->addSeparator();
    add(menu, "gridSize", {}, tr("Grid size…"), {}, [this, &viewing] {
        bool isGiven = false;
        const int size =
            QInputDialog::getInt(&editor_, tr("Grid size"), tr("Pixels between its lines"),
                                 int(viewing->gridSize), 2, 4096, 1, &isGiven);
        if (isGiven) {
            viewing.set(&Viewing::Settings::gridSize, size);
            (*this)["snapGrid"]->setChecked(true);
        }
    });
}

void Actions::showContextMenu(QPoint onScreen, std::optional<Vec2> point) {
    auto* menu = new QMenu(&editor_);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (point) {
        QMenu* lights = menu->addMenu(icon("light"), tr("Add a light here"));
        for (const auto& entry : paletteOf(workspace_.document.scene()))
            lights->addAction(
                asMenuText(toQt(entry.first)), this,
                [this, name = entry.first, at = *point] { placePreset(workspace_, name, at); });
        menu->addAction(icon("probe"), tr("What lights this place?"), this, [=, this] {
            (*this)["probeTool"]->setChecked(true);
            workspace_.viewing.set(&Viewing::Settings::probe, point);
        });
    } else {
        menu->addActions({(*this)["addLayer"], (*this)["reveal"]});
    }
    menu->addAction(tr("Paste here"), this, [=, this] { pasteAt(point); })->setEnabled(canPaste());
    if (!workspace_.selection.ids().empty()) {
        for (const QStringList& names : QList<QStringList>{{"cut", "copy", "duplicate", "delete"},
                                                           {"hide", "lock", "solo"},
                                                           {"raise", "lower"}}) {
            menu->addSeparator();
            for (const QString& name : names)
                menu->addAction((*this)[name]);
        }
        menu->addMenu(editor_.findChild<QMenu*>("alignMenu"));
    }
    menu->popup(onScreen);
}

} // namespace duskline::editor
