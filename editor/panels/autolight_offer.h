#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

class QAction;

namespace duskline::editor {

/// A bar over the viewport that offers to light a map which has just been opened, until it is lit.
class AutolightOffer : public QWidget {
    Q_OBJECT

public:
    AutolightOffer(Workspace& workspace, QAction* light, QAction* lightAll);
};

} // namespace duskline::editor
