#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

class QBoxLayout;

namespace duskline::editor {

struct FileFlows;

/// Covers an editor until there is something to work on.
class WelcomePage : public QWidget {
    Q_OBJECT

public:
    /// Each sample is a scene or a Tiled map, named after its folder within `samples`.
    WelcomePage(Workspace& workspace, FileFlows& files, const QString& samples, QWidget* editor);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void dismiss();
    void addSamples(QBoxLayout& column, const QString& folder);
    void addRecentFiles(QBoxLayout& column);

    Workspace& workspace_;
    FileFlows& files_;
};

} // namespace duskline::editor
