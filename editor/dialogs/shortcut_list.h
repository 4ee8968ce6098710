#pragma once

#include <QList>

class QMenu;
class QWidget;

namespace duskline::editor {

class ActionRegistry;

/// Opens a list of the menus' actions, whose shortcuts can be changed there, and of what the mouse
/// and the keys do in each view.
void showShortcuts(QWidget* parent, const QList<QMenu*>& menus, ActionRegistry& registry);

} // namespace duskline::editor
