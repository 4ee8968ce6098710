#pragma once

#include "editor/document/scene_copier.h"
#include "editor/document/workspace.h"

#include <QProcess>
#include <QTemporaryDir>

namespace duskline::editor {

/// Runs a game on a copy of the scene, and keeps that copy in step with every edit, saved or not.
class GameRunner : public QObject {
    Q_OBJECT

public:
    GameRunner(Workspace& workspace, QWidget* dialogParent);
    ~GameRunner() override;

    /// At the preview's hour, in place of one that is running.
    void run();
    /// Asks for the studio's own game, or whether to go back to the example.
    void chooseGame();

private:
    void stop();
    void reportEnd(int status);
    [[nodiscard]] QString copy() const { return folder_->filePath("scene.dusk"); }

    Workspace& workspace_;
    QWidget* parent_;
    std::optional<QTemporaryDir> folder_;
    SceneCopier copier_;
    QProcess game_;
    QByteArray lastWords_;
};

} // namespace duskline::editor
