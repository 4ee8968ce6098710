#pragma once

#include "editor/document/workspace.h"

#include <QToolBar>

namespace duskline::editor {

/// A button for each state and cue, in the order in which they stack, and one that adds another.
class StateBar : public QToolBar {
    Q_OBJECT

public:
    explicit StateBar(Workspace& workspace);

private:
    void refresh();
    void askForNew(double length);

    Workspace& workspace_;
    std::vector<QAction*> buttons_;
    QAction* end_ = nullptr; ///< They stand before it.
};

} // namespace duskline::editor
