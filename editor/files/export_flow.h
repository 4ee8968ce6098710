#pragma once

#include "editor/files/flow_context.h"
#include "editor/files/game_runner.h"
#include "exchange/export/export.h"

class QImage;

namespace duskline::editor {

/// Takes the scene out of the editor: to a game's folder, as baked light, as a picture, or into
/// play.
class ExportFlow : public QObject {
    Q_OBJECT

public:
    explicit ExportFlow(const FlowContext& context) : context_(context) {}

    void exportScene();
    /// With no dialog. Throws an Error.
    void exportTo(const QString& folder);
    void bake();
    void savePicture(const QImage& picture);
    /// Saves it with a neutral colour table along its top, and grades the scene by that file.
    void saveForGrading(const QImage& picture);
    void runGame();
    void chooseGame() { game_.chooseGame(); }

signals:
    void exported(const QString& sceneFile);

private:
    [[nodiscard]] std::function<QString(const ExportProgress&)> exporter(const QString& folder,
                                                                         Replace replace) const;

    const FlowContext& context_;
    Workspace& workspace_ = context_.workspace();
    QWidget* parent_ = context_.dialogParent();
    QString lastExportFolder_;
    GameRunner game_{workspace_, parent_};
};

} // namespace duskline::editor
