#pragma once

#include <QList>

class QMenu;
class QWidget;

namespace duskline::editor {

/// Opens a list of the menus' shortcuts, and of what the mouse and the keys do in each view.
void showShortcuts(QWidget* parent, const QList<QMenu*>& menus);

} // namespace duskline::editor
