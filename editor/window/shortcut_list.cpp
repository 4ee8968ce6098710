#include "editor/window/shortcut_list.h"

#include <QCoreApplication>
#include <QDialog>
#include <QHeaderView>
#include <QMenu>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace duskline::editor {

namespace {

class ShortcutText {
    Q_DECLARE_TR_FUNCTIONS(Shortcuts)
};

void addKeysOf(const QMenu& menu, QList<QStringList>& rows) {
    for (const QAction* action : menu.actions()) {
        if (action->menu() != nullptr)
            addKeysOf(*action->menu(), rows);
        else if (!action->shortcut().isEmpty())
            rows << QStringList{action->iconText(),
                                action->shortcut().toString(QKeySequence::NativeText)};
    }
}

} // namespace

void showShortcuts(QWidget* parent, const QList<QMenu*>& menus) {
    auto* list = new QTreeWidget;
    const auto addGroup = [&](const QString& title, const QList<QStringList>& rows) {
        if (rows.isEmpty())
            return;
        auto* group = new QTreeWidgetItem(list, {title});
        QFont bold = list->font();
        bold.setBold(true);
        group->setFont(0, bold);
        for (const QStringList& row : rows)
            group->addChild(new QTreeWidgetItem(row));
    };
    addGroup(ShortcutText::tr("In the scene"),
             {{ShortcutText::tr("Pan"), ShortcutText::tr("Right, middle or Space drag")},
              {ShortcutText::tr("Zoom"), ShortcutText::tr("Wheel")},
              {ShortcutText::tr("Select more"), ShortcutText::tr("Shift click")},
              {ShortcutText::tr("Copy while moving"), ShortcutText::tr("Alt drag")},
              {ShortcutText::tr("Move along one axis, or turn in steps"),
               ShortcutText::tr("Shift while dragging")},
              {ShortcutText::tr("Move without the grid"), ShortcutText::tr("Ctrl while dragging")},
              {ShortcutText::tr("Nudge"), ShortcutText::tr("Arrows; with Shift, 10 px or a cell")},
              {ShortcutText::tr("Take a drag back, or select nothing"), "Esc"},
              {ShortcutText::tr("Remove a point"), ShortcutText::tr("Double click")}});
    addGroup(
        ShortcutText::tr("In the tracks"),
        {{ShortcutText::tr("Add a key"), ShortcutText::tr("Double click, or Enter")},
         {ShortcutText::tr("Choose a track or a key"), ShortcutText::tr("Arrows")},
         {ShortcutText::tr("Move a key"), ShortcutText::tr("Drag, or Shift and arrows")},
         {ShortcutText::tr("Copy a key"), ShortcutText::tr("Alt drag, or copy and paste")},
         {ShortcutText::tr("Move all keys"), ShortcutText::tr("Shift drag")},
         {ShortcutText::tr("Loop a part of the day"), ShortcutText::tr("Shift drag on the day")}});
    for (const QMenu* menu : menus) {
        QList<QStringList> rows;
        addKeysOf(*menu, rows);
        addGroup(menu->menuAction()->iconText(), rows);
    }
    list->setAccessibleName(ShortcutText::tr("Shortcuts"));
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setAlternatingRowColors(true);
    list->expandAll();
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);

    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setObjectName("shortcutList");
    dialog->setWindowTitle(ShortcutText::tr("Shortcuts"));
    (new QVBoxLayout(dialog))->addWidget(list);
    dialog->resize(620, 620);
    dialog->show();
}

} // namespace duskline::editor
