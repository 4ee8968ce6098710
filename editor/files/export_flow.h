#pragma once

#include "editor/dialogs/export_dialog.h"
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

    /// A level of a project is exported with all the others.
    void exportScene();
    /// To the same folders as last time, with no dialog.
    void exportAgain();
    /// With no dialog. Throws an Error.
    void exportTo(const QString& folder);
    /// As one HTML file.
    void share();
    void bake();
    void savePicture(const QImage& picture);
    /// Saves it with a neutral colour table along its top, and grades the scene by that file.
    void saveForGrading(const QImage& picture);
    void runGame();
    void chooseGame() { game_.chooseGame(); }

signals:
    void exported(const QString& sceneFile);

private:
    struct Exported {
        QString scene;
        QString summary;
        QStringList failures{}; ///< Of levels.
    };
    using Exporter = std::function<Exported(const ExportProgress&)>;

    /// The project's file, or else the scene's.
    [[nodiscard]] QString source() const;
    [[nodiscard]] Exporter exporter(const ExportTarget& target, Replace replace) const;
    [[nodiscard]] Exporter sceneExporter(const QString& folder, Replace replace) const;
    [[nodiscard]] Exporter projectExporter(const QString& folder, Replace replace,
                                           bool isTemporary) const;
    [[nodiscard]] Exporter levelsExporter(const QString& folder, Replace replace,
                                          bool isTemporary) const;
    /// All but its file.
    [[nodiscard]] FirstLevel firstLevel() const;
    void exportToAll(const ExportTargets& targets);

    const FlowContext& context_;
    Workspace& workspace_ = context_.workspace();
    QWidget* parent_ = context_.dialogParent();
    GameRunner game_{workspace_, parent_};
};

} // namespace duskline::editor
