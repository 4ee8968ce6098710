#pragma once

#include "editor/document/workspace.h"

#include <QStatusBar>

class QLabel;
class QToolButton;

namespace duskline::editor {

class Viewport;

/// The tool's hint, messages, the count of problems, the frame time, the pointer and the zoom.
class StatusBar : public QStatusBar {
    Q_OBJECT

public:
    StatusBar(Workspace& workspace, const Viewport& viewport);

    void setHint(const QString& hint);
    void setZoom(double zoom);
    void setProblemCounts(int errors, int warnings);

signals:
    void problemsWanted();

private:
    QLabel* hint_;
    QLabel* zoom_;
    QToolButton* problems_;
};

} // namespace duskline::editor
