#pragma once

#include "editor/document/workspace.h"
#include "editor/window/actions.h"
#include "editor/window/file_flow.h"

#include <QMainWindow>

namespace duskline::editor {

class Viewport;

/// The whole editor as a widget: it lays out the views of one workspace.
class EditorWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit EditorWindow(QWidget* parent);
    ~EditorWindow() override;

    [[nodiscard]] Workspace& workspace() { return workspace_; }
    [[nodiscard]] FileFlow& files() { return files_; }
    [[nodiscard]] Viewport& viewport() const { return *viewport_; }
    [[nodiscard]] const QList<QMenu*>& menus() const { return actions_.menus(); }

    QMenu* createPopupMenu() override { return nullptr; }

private:
    void addCentre();
    void addToolBar();
    void addDocks();
    void addStatusBar();

    Workspace workspace_;
    FileFlow files_;
    Viewport* viewport_;
    Actions actions_;
};

} // namespace duskline::editor
