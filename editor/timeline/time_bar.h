#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

namespace duskline::editor {

/// Play, the clock, the day strip and the speed of play, in a row.
class TimeBar : public QWidget {
    Q_OBJECT

public:
    TimeBar(Workspace& workspace, QAction* play, QWidget* parent = nullptr);
};

} // namespace duskline::editor
