#include "editor/files/export_flow.h"

#include "editor/commands/looks.h"
#include "editor/dialogs/bake_dialog.h"
#include "editor/dialogs/dialogs.h"
#include "editor/document/qt_values.h"
#include "editor/jobs/background.h"
#include "editor/jobs/offscreen.h"
#include "image/color_table.h"

#include <QBuffer>
#include <QDir>
#include <QImage>

namespace duskline::editor {

std::function<QString(const ExportProgress&)> ExportFlow::exporter(const QString& folder,
                                                                   Replace replace) const {
    return
        [folder, replace, scene = workspace_.document.scene(),
         assets = workspace_.document.assets(), source = toPath(context_.likelyFile()),
         offscreen = Offscreen(), &turn = workspace_.outputTurn](const ExportProgress& progress) {
            offscreen.validateEffectShaders(scene, assets);
            const std::lock_guard lock(turn);
            return toQt(toUtf8(
                duskline::exportScene(scene, source, toPath(folder), progress, replace).sceneFile));
        };
}

void ExportFlow::exportTo(const QString& folder) {
    const QString file = exporter(folder, Replace::OwnOutput)({});
    lastExportFolder_ = folder;
    emit exported(file);
}

void ExportFlow::exportScene() {
    context_.finishTyping();
    QString folder = askForExportFolder(parent_, lastExportFolder_.isEmpty()
                                                     ? QFileInfo(context_.likelyFile()).path()
                                                     : lastExportFolder_);
    if (folder.isEmpty())
        return;
    // There, the export would need the scene's own name.
    if (QDir(folder) == QFileInfo(context_.likelyFile()).dir())
        folder = QDir(folder).filePath("export");
    attemptOutput(parent_, tr("The scene was not exported."), [&](Replace replace) {
        const auto file = fromBackground(workspace_, parent_, tr("Exporting…"),
                                         [write = exporter(folder, replace)](Progress& progress) {
                                             return write([&](std::size_t done, std::size_t total) {
                                                 progress.report(done, total);
                                             });
                                         });
        if (!file)
            return;
        lastExportFolder_ = folder;
        emit exported(*file);
        emit workspace_.document.announced(
            tr("Exported %1 with all that it needs").arg(QDir::toNativeSeparators(*file)));
    });
}

void ExportFlow::bake() {
    context_.finishTyping();
    workspace_.clock.setPlaying(false);
    BakeDialog(workspace_, context_.likelyFile(), parent_).exec();
}

void ExportFlow::runGame() {
    context_.finishTyping();
    game_.run();
}

void ExportFlow::savePicture(const QImage& picture) {
    const QFileInfo scene(context_.likelyFile());
    // With the hour, since a scene often has the name of its own art.
    const QString name =
        scene.completeBaseName() + '-' + clockText(workspace_.clock.hour()).remove(':') + ".png";
    const QString file =
        picture.isNull() ? QString() : askWhereToSavePicture(parent_, scene.dir().filePath(name));
    if (file.isEmpty())
        return;
    attempt(parent_, tr("The picture was not saved."), [&] {
        QBuffer png;
        if (!picture.save(&png, "PNG"))
            throw std::bad_alloc();
        writeFileAtomically(toPath(file), png.data().toStdString());
        emit workspace_.document.announced(tr("Saved %1").arg(QDir::toNativeSeparators(file)));
    });
}

void ExportFlow::saveForGrading(const QImage& picture) {
    const QFileInfo scene(context_.likelyFile());
    const QString file =
        picture.isNull()
            ? QString()
            : askWhereToSavePicture(parent_,
                                    scene.dir().filePath(scene.completeBaseName() + "-grade.png"));
    if (file.isEmpty())
        return;
    attempt(parent_, tr("The picture was not saved."), [&] {
        const QImage rgba = picture.convertToFormat(QImage::Format_RGBA8888);
        Image view(rgba.width(), rgba.height());
        std::copy_n(rgba.constBits(), view.rgba.size(), view.rgba.begin());
        savePng(withNeutralTable(view), toPath(file));
        addColorTable(workspace_, file);
        emit workspace_.document.announced(
            tr("Change the colours of %1 in a paint program and save it: the scene follows")
                .arg(QDir::toNativeSeparators(file)));
    });
}

} // namespace duskline::editor
