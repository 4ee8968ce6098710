#pragma once

#include "editor/files/save_flow.h"
#include <QCoreApplication>

namespace duskline::editor {

/// A scene, a sprite sheet, or a map at its first level. Any thread can call it. Throws an Error.
Opened readAsScene(const QString& path);

/// Puts another scene in the editor, or in one that its host chooses.
class OpenFlow : public QObject {
    Q_OBJECT

public:
    OpenFlow(const FlowContext& context, SaveFlow& saving) : context_(context), saving_(saving) {}

    /// Gives the flow of the editor that is to take a file, or with none a new scene. It gives null
    /// if that file is open already.
    using HomeFinder = std::function<OpenFlow*(const QString& file)>;
    /// Without one, a file takes this scene's place.
    void setHomeFinder(HomeFinder finder) { findHome_ = std::move(finder); }

    void newScene();
    void open();
    void openFile(const QString& path);
    /// As an untitled scene, so that saving leaves the sample alone.
    void openSample(const QString& path);
    void openAnotherLevel();
    /// A scene of this level's project, at this hour: here, unless that would drop an edit.
    void openLevel(const QString& scene);
    /// A scene, a map, a world or a project, with no dialog. Throws an Error.
    void openQuietly(const QString& path);
    /// Asks about the work of each editor that stopped before it was saved. True if any is taken.
    bool offerRecovery();

signals:
    /// A whole project has been opened here, and not just one of its levels.
    void projectOpened();
    /// This editor has been chosen to show a level.
    void levelOpened();

private:
    /// Asks where its project is to be, unless it has one.
    void openWorld(const QString& source);
    void openProject(const QString& file, const QString& source = {});
    /// Reads in the background, and hands the result to its editor.
    void openWith(const QString& path, const std::function<Opened()>& read);
    [[nodiscard]] OpenFlow* homeFor(const QString& file);
    void take(Opened opened);

    const FlowContext& context_;
    Workspace& workspace_ = context_.workspace();
    QWidget* parent_ = context_.dialogParent();
    SaveFlow& saving_;
    HomeFinder findHome_;
};

} // namespace duskline::editor
