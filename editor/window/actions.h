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

signals:
    void hintChanged(const QString& hint);

private:
    QMenu* addMenu(const QString& title);
    QAction* adopt(QMenu* menu, QAction* action, const QString& name, const QKeySequence& keys);
    QAction* add(QMenu* menu, const QString& name, const QString& iconName, const QString& text,
                 const QKeySequence& keys, const std::function<void()>& run);
    QAction* addSwitch(QMenu* menu, const QString& name, const QString& iconName,
                       const QString& text, const QKeySequence& keys, bool on,
                       const std::function<void(bool)>& set);
    void addFileMenu(FileFlow& files);
    void addEditMenu();
    void addToolsMenu(FileFlow& files);
    void addMapMenu(FileFlow& files);
    void addViewMenu();
    template <class Enum>
    void addPreviewChoice(QMenu* menu, Enum DrawOptions::*option, const QStringList& labels);

    QWidget& editor_;
    Workspace& workspace_;
    Viewport& viewport_;
    std::vector<std::unique_ptr<Tool>> tools_;
    QList<QAction*> toolActions_;
    QList<QMenu*> menus_;
};

} // namespace duskline::editor
