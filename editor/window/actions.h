#pragma once

#include "editor/viewport/tool.h"

#include <duskline/renderer.h>

#include "editor/app/action_registry.h"
#include <QList>
#include <QObject>

class QAction;
class QMenu;

namespace duskline::editor {

struct FileFlows;
class Viewport;

/// An editor's actions, tools and menus.
class Actions : public QObject {
    Q_OBJECT

public:
    Actions(QWidget& editor, Workspace& workspace, FileFlows& files, Viewport& viewport);

    /// By its id, such as "save".
    [[nodiscard]] QAction* operator[](const QString& id) const { return registry_[id]; }
    [[nodiscard]] const QList<QAction*>& tools() const { return toolActions_; }
    [[nodiscard]] const QList<QMenu*>& menus() const { return menus_; }

    [[nodiscard]] QString toolHint() const;

    /// For the window's own entries.
    [[nodiscard]] QMenu* panels() const { return panels_; }

    /// `keys` is in Qt's portable spelling, such as "Ctrl+D" or "Del; Backspace".
    QAction* add(QMenu* menu, const QString& name, const QString& iconName, const QString& text,
                 const QString& keys, const std::function<void()>& run);
    /// For a point of the scene or, with none, for the tree.
    void showContextMenu(QPoint onScreen, std::optional<Vec2> point);

signals:
    void hintChanged(const QString& hint);
    void autolightWanted();
    void worldViewWanted(bool shown);

private:
    QMenu* addMenu(const QString& title);
    QAction* adopt(QMenu* menu, QAction* action, const QString& name, const QString& keys);
    QAction* addSwitch(QMenu* menu, const QString& name, const QString& iconName,
                       const QString& text, const QString& keys, bool on,
                       const std::function<void(bool)>& set);
    /// Enables it only while so many things are selected.
    QAction* needing(std::size_t count, QAction* action);
    void pasteAt(std::optional<Vec2> point);
    void addFileMenu(FileFlows& files);
    void addEditMenu();
    void addAlignMenu(QMenu* menu);
    void addSnapMenu(QMenu* menu);
    void addToolsMenu(FileFlows& files);
    void addMapMenu(FileFlows& files);
    void addProjectMenu(FileFlows& files);
    void addDayMenu(FileFlows& files);
    void addViewMenu();
    void addAidsTo(QMenu* menu);
    void addCameraMenu(QMenu* menu);
    template <class Enum>
    void addPreviewChoice(QMenu* menu, Enum DrawOptions::*option, const QStringList& labels);

    QWidget& editor_;
    ActionRegistry registry_{editor_};
    Workspace& workspace_;
    Viewport& viewport_;
    std::vector<std::unique_ptr<Tool>> tools_;
    QList<QAction*> toolActions_;
    QList<QMenu*> menus_;
    QMenu* panels_ = nullptr;
};

} // namespace duskline::editor
