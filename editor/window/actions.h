#pragma once

#include "editor/tools/tool.h"

#include <duskline/renderer.h>

#include <QList>
#include <QObject>

class QAction;
class QKeySequence;
class QMenu;

namespace duskline::editor {

class FileFlow;
class Viewport;

/// An editor's actions, tools and menus. Shortcuts work only while the focus is in that editor,
/// so that several can share a window.
class Actions : public QObject {
    Q_OBJECT

public:
    Actions(QWidget& editor, Workspace& workspace, FileFlow& files, Viewport& viewport);

    /// By its object name, such as "save".
    [[nodiscard]] QAction* operator[](const QString& name) const;
    [[nodiscard]] const QList<QAction*>& tools() const { return toolActions_; }
    [[nodiscard]] const QList<QMenu*>& menus() const { return menus_; }

    /// For the window's own entries.
    [[nodiscard]] QMenu* panels() const { return panels_; }

    /// `keys` is in Qt's portable spelling, such as "Ctrl+D".
    QAction* add(QMenu* menu, const QString& name, const QString& iconName, const QString& text,
                 const QString& keys, const std::function<void()>& run);
    /// For a point of the scene or, with none, for the tree.
    void showContextMenu(QPoint onScreen, std::optional<Vec2> point);

signals:
    void hintChanged(const QString& hint);

private:
    QMenu* addMenu(const QString& title);
    QAction* adopt(QMenu* menu, QAction* action, const QString& name, const QKeySequence& keys);
    QAction* addSwitch(QMenu* menu, const QString& name, const QString& iconName,
                       const QString& text, const QString& keys, bool on,
                       const std::function<void(bool)>& set);
    /// Enables it only while so many things are selected.
    QAction* needing(std::size_t count, QAction* action);
    void pasteAt(std::optional<Vec2> point);
    void addFileMenu(FileFlow& files);
    void addEditMenu();
    void addAlignMenu(QMenu* menu);
    void addSnapMenu(QMenu* menu);
    void addToolsMenu(FileFlow& files);
    void addMapMenu(FileFlow& files);
    void addDayMenu();
    void addViewMenu();
    void addAidsTo(QMenu* menu);
    void addCameraMenu(QMenu* menu);
    template <class Enum>
    void addPreviewChoice(QMenu* menu, Enum DrawOptions::*option, const QStringList& labels);

    QWidget& editor_;
    Workspace& workspace_;
    Viewport& viewport_;
    std::vector<std::unique_ptr<Tool>> tools_;
    QList<QAction*> toolActions_;
    QList<QMenu*> menus_;
    QMenu* panels_ = nullptr;
};

} // namespace duskline::editor
