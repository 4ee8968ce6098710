#pragma once

#include "editor/document/own_file_watcher.h"
#include "editor/document/recovery.h"
#include "editor/document/workspace.h"
#include "editor/window/game_runner.h"
#include "exchange/export/export.h"

class QWidget;

namespace duskline::editor {

/// A scene, a sprite sheet, or a map at its first level. Any thread can call it. Throws an Error.
Opened readAsScene(const QString& path);

/// The File menu's steps, with their questions and their error messages.
class FileFlow : public QObject {
    Q_OBJECT

public:
    FileFlow(Workspace& workspace, QWidget* dialogParent);

    /// Gives the flow of the editor that is to take a file, or with none a new scene. It gives null
    /// if that file is open already.
    using HomeFinder = std::function<FileFlow*(const QString& file)>;
    /// Without one, a file takes this scene's place.
    void setHomeFinder(HomeFinder finder) { findHome_ = std::move(finder); }

    /// Offers to save unsaved changes. False if the user would rather keep the scene open.
    bool confirmClose();

    /// Asks about the work of each editor that stopped before it was saved. True if any is taken.
    bool offerRecovery();
    void newScene();
    void open();
    void openFile(const QString& path);
    /// As an untitled scene, so that saving leaves the sample alone.
    void openSample(const QString& path);
    bool save();
    bool saveAs();
    void exportScene();
    void bake();
    void runGame();
    void chooseGame() { game_.chooseGame(); }
    void addImages(Vec2 position);
    void addFromSheet(Vec2 position);
    void importMap();
    void openAnotherLevel();
    /// A scene or a map, with no dialog. Throws an Error.
    void openQuietly(const QString& path);
    /// Opens a scene or a map, or adds images and frames at `position`.
    void takeFiles(const QStringList& files, Vec2 position);

    /// Some fields hand over their text only when they lose the focus.
    void finishTyping();
    /// With no dialog. Throws an Error.
    void exportTo(const QString& folder);

signals:
    void exported(const QString& sceneFile);

private:
    /// Reads in the background, and hands the result to its editor.
    void openWith(const QString& path, const std::function<Opened()>& read);
    [[nodiscard]] FileFlow* homeFor(const QString& file);
    void take(Opened opened);
    [[nodiscard]] std::function<QString(const ExportProgress&)> exporter(const QString& folder,
                                                                         Replace replace) const;
    bool saveTo(const QString& path);
    /// The scene's file or, before it has one, a file beside its map or its first image.
    [[nodiscard]] QString likelyFile() const;

    Workspace& workspace_;
    QWidget* parent_;
    HomeFinder findHome_;
    QString lastExportFolder_;
    Recovery recovery_;
    OwnFileWatcher ownFile_;
    GameRunner game_;
};

} // namespace duskline::editor
