#include "editor/window/shortcut_list.h"

#include <QCoreApplication>
#include <QDialog>
#include <QHeaderView>
#include <QMenu>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace duskline::editor {

namespace {

class Text {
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
    addGroup(Text::tr("In the scene"),
             {{Text::tr("Pan"), Text::tr("Right, middle or Space drag")},
              {Text::tr("Zoom"), Text::tr("Wheel")},
              {Text::tr("Select more"), Text::tr("Shift click")},
              {Text::tr("Copy while moving"), Text::tr("Alt drag")},
              {Text::tr("Move along one axis, or turn in steps"), Text::tr("Shift while dragging")},
              {Text::tr("Move without the grid"), Text::tr("Ctrl while dragging")},
              {Text::tr("Nudge"), Text::tr("Arrows; with Shift, 10 px or a cell")},
              {Text::tr("Take a drag back, or select nothing"), "Esc"},
              {Text::tr("Remove a point"), Text::tr("Double click")}});
    addGroup(Text::tr("In the tracks"),
             {{Text::tr("Add a key"), Text::tr("Double click, or Enter")},
              {Text::tr("Choose a track or a key"), Text::tr("Arrows")},
              {Text::tr("Move a key"), Text::tr("Drag, or Shift and arrows")},
              {Text::tr("Copy a key"), Text::tr("Alt drag, or copy and paste")},
              {Text::tr("Move all keys"), Text::tr("Shift drag")},
              {Text::tr("Loop a part of the day"), Text::tr("Shift drag on the day")}});
    for (const QMenu* menu : menus) {
        QList<QStringList> rows;
        addKeysOf(*menu, rows);
        addGroup(menu->menuAction()->iconText(), rows);
    }
    list->setAccessibleName(Text::tr("Shortcuts"));
    list->setColumnCount(2);
    list->setHeaderHidden(true);
    list->setAlternatingRowColors(true);
    list->expandAll();
    list->header()->setSectionResizeMode(0, QHeaderView::ResizeToContents);

    auto* dialog = new QDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setObjectName("shortcutList");
    dialog->setWindowTitle(Text::tr("Shortcuts"));
    (new QVBoxLayout(dialog))->addWidget(list);
    dialog->resize(620, 620);
    dialog->show();
}

} // namespace duskline::editor
