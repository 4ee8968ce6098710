#pragma once

#include "editor/document/workspace.h"
#include "editor/files/file_flows.h"
#include "editor/window/actions.h"

#include <QMainWindow>

class QDockWidget;
class QSplitter;

namespace duskline::editor {

class StatusBar;
class Viewport;

/// The whole editor as a widget: it lays out the views of one workspace.
class EditorWindow : public QMainWindow {
    Q_OBJECT

public:
    explicit EditorWindow(QWidget* parent, std::shared_ptr<OpenProjects> projects = {});
    ~EditorWindow() override;

    [[nodiscard]] Workspace& workspace() { return workspace_; }
    [[nodiscard]] FileFlows& files() { return files_; }
    [[nodiscard]] Viewport& viewport() const { return *viewport_; }
    [[nodiscard]] const QList<QMenu*>& menus() const { return actions_.menus(); }

    QMenu* createPopupMenu() override { return nullptr; }

protected:
    // The layout passes from editor to editor, and from one run to the next, through these.
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addCentre();
    void addToolBar();
    QDockWidget* addDock(const QString& name, const QString& title, QWidget* content);
    void addTree();
    void addLevels();
    QWidget* withWorldView();
    void showLevelsIfAny();
    void addInspector();
    void addSidePanels();
    void resetLayout();

    Workspace workspace_;
    FileFlows files_;
    Viewport* viewport_;
    Actions actions_;
    StatusBar* status_;
    QSplitter* centre_;
};

} // namespace duskline::editor
