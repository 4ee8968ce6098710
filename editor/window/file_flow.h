#pragma once

#include "editor/document/workspace.h"

class QWidget;

namespace duskline::editor {

/// The File menu's steps, with their questions and their error messages.
class FileFlow : public QObject {
    Q_OBJECT

public:
    FileFlow(Workspace& workspace, QWidget* dialogParent)
        : workspace_(workspace), parent_(dialogParent) {}

    /// Offers to save unsaved changes. False if the user would rather keep the scene open.
    bool confirmClose();

    void newScene();
    void open();
    bool save();
    bool saveAs();
    void exportScene();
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
    /// With no dialog. Returns the exported scene's path, or throws an Error.
    QString exportTo(const QString& folder);

signals:
    void exported(const QString& sceneFile);

private:
    void openFile(const QString& path);
    bool saveTo(const QString& path);
    /// The scene's file or, before it has one, a file beside its map or its first image.
    [[nodiscard]] QString likelyFile() const;

    Workspace& workspace_;
    QWidget* parent_;
    QString lastExportFolder_;
};

} // namespace duskline::editor
