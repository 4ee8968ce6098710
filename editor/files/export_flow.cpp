#include "editor/files/export_flow.h"

#include "editor/app/own_programs.h"
#include "editor/commands/looks.h"
#include "editor/dialogs/bake_dialog.h"
#include "editor/dialogs/dialogs.h"
#include "editor/document/level_follower.h"
#include "editor/document/message_text.h"
#include "editor/document/qt_values.h"
#include "editor/jobs/background.h"
#include "editor/jobs/offscreen.h"
#include "exchange/messages.h"
#include "exchange/project/project_export.h"
#include "image/color_table.h"

#include <QBuffer>
#include <QDir>
#include <QImage>

namespace duskline::editor {

QString ExportFlow::source() const {
    const Document& document = workspace_.document;
    return document.level() != nullptr ? document.project()->file() : context_.likelyFile();
}

ExportFlow::Exporter ExportFlow::exporter(const ExportTarget& target, Replace replace) const {
    const QString levels = fromPath(levelsIn(toPath(target.folder), target.engine));
    return [target, first = firstLevel(),
            write = levelsExporter(levels, replace, false)](const ExportProgress& progress) {
        const std::filesystem::path program = toPath(findOwnProgram("duskline"));
        requireAdapter(target.engine, program);
        Exported result = write(progress);
        writeEngineFiles(target.engine, toPath(target.folder),
                         {toPath(result.scene), first.size, first.still}, program);
        return result;
    };
}

FirstLevel ExportFlow::firstLevel() const {
    const Document& document = workspace_.document;
    return {{},
            document.scene().size,
            [scene = document.scene(), assets = document.assets(), offscreen = Offscreen()] {
                Image still;
                offscreen.drawWith(scene, assets,
                                   [&](const DrawFrame& draw) { still = stillOf(scene, draw); });
                return still;
            }};
}

ExportFlow::Exporter ExportFlow::levelsExporter(const QString& folder, Replace replace,
                                                bool isTemporary) const {
    return workspace_.document.level() != nullptr ? projectExporter(folder, replace, isTemporary)
                                                  : sceneExporter(folder, replace);
}

void ExportFlow::share() {
    context_.finishTyping();
    const QFileInfo own(source());
    attempt(parent_, tr("The page was not written."), [&] {
        const std::filesystem::path program = toPath(findOwnProgram("duskline"));
        requireAdapter(Engine::Web, program);
        const QString page =
            askWhereToSavePicture(parent_, own.dir().filePath(own.completeBaseName() + ".html"),
                                  tr("Share as a web page"));
        if (page.isEmpty())
            return;
        const auto levels = std::make_shared<TemporaryFolder>();
        const auto work = [=, first = firstLevel(),
                           write = levelsExporter(fromPath(levels->path()), Replace::OwnOutput,
                                                  true)](Progress& progress) {
            const Exported result =
                write([&](std::size_t done, std::size_t total) { progress.report(done, total); });
            if (!result.failures.isEmpty())
                throw Error(result.failures.join('\n').toStdString());
            progress.report(1, 1); // The last chance to cancel.
            writeSharedPage(
                toPath(page),
                {levels->path() / toPath(result.scene).filename(), first.size, first.still},
                program);
            return true;
        };
        if (fromBackground(workspace_, parent_, tr("Writing the page…"), work))
            emit workspace_.document.announced(
                tr("Saved %1. It opens in any browser, with nothing else.")
                    .arg(QDir::toNativeSeparators(page)));
    });
}

ExportFlow::Exporter ExportFlow::sceneExporter(const QString& folder, Replace replace) const {
    return
        [folder, replace, scene = workspace_.document.scene(),
         assets = workspace_.document.assets(), source = toPath(context_.likelyFile()),
         offscreen = Offscreen(), &turn = workspace_.outputTurn](const ExportProgress& progress) {
            offscreen.validateEffectShaders(scene, assets);
            const std::lock_guard lock(turn);
            const QString file = fromPath(
                duskline::exportScene(scene, source, toPath(folder), progress, replace).sceneFile);
            return Exported{
                file, tr("Exported %1 with all that it needs").arg(QDir::toNativeSeparators(file))};
        };
}

ExportFlow::Exporter ExportFlow::projectExporter(const QString& folder, Replace replace,
                                                 bool isTemporary) const {
    OpenProject& project = *workspace_.document.project();
    return [folder, replace, isTemporary, loader = project.loader(),
            own = workspace_.document.level()->scene, offscreen = Offscreen(),
            turn = LevelFollower::of(project).turn(),
            shaderTurn = std::make_shared<std::mutex>()](const ExportProgress& progress) {
        const std::lock_guard lock(*turn);
        const auto validate = [&](const Scene& scene, const Assets& assets) {
            const std::lock_guard one(*shaderTurn); // They share a surface.
            offscreen.validateEffectShaders(scene, assets);
        };
        Exported result;
        const ProjectExported written = exportProject(
            loader, {toPath(folder), replace, nullptr, validate, isTemporary},
            [&](const LevelReport& report) {
                if (report.outcome == Outcome::Failed)
                    result.failures << messageText(report.notes.front());
                if (progress)
                    progress(report.stage.has(msg::stageExport) ? report.done : 0, report.total);
            });
        result.scene = fromPath(
            toPath(folder) / outputNamesOf(*loader.project).at(loader.project->levelOfScene(own)));
        result.summary =
            tr("Exported %1. Levels written: %2; unchanged: %3")
                .arg(QDir::toNativeSeparators(fromPath(written.file)),
                     QString::number(written.tally.done), QString::number(written.tally.skipped));
        return result;
    };
}

void ExportFlow::exportTo(const QString& folder) {
    const Exported result = exporter({folder}, Replace::OwnOutput)({});
    if (!result.failures.isEmpty())
        throw Error(result.failures.join('\n').toStdString());
    emit exported(result.scene);
}

void ExportFlow::exportScene() {
    context_.finishTyping();
    ExportTargets targets = exportTargetsOf(source());
    if (targets.isEmpty()) {
        const std::optional<ExportTarget> first = ExportDialog::askForTarget(parent_, source());
        if (!first)
            return;
        targets = {*first};
        if (first->engine == Engine::None) { // There is nothing to explain.
            exportToAll(targets);
            return;
        }
    }
    if (ExportDialog dialog(source(), targets, parent_); dialog.exec() == QDialog::Accepted)
        exportToAll(dialog.targets());
}

void ExportFlow::exportAgain() {
    context_.finishTyping();
    if (const ExportTargets known = exportTargetsOf(source()); known.isEmpty())
        exportScene();
    else
        exportToAll(known);
}

void ExportFlow::exportToAll(const ExportTargets& targets) {
    for (const ExportTarget& target : targets) {
        if (!target.isOn)
            continue;
        std::optional<Exported> result;
        attemptOutput(parent_, tr("The scene was not exported."), [&](Replace replace) {
            result = fromBackground(workspace_, parent_, tr("Exporting…"),
                                    [write = exporter(target, replace)](Progress& progress) {
                                        return write([&](std::size_t done, std::size_t total) {
                                            progress.report(done, total);
                                        });
                                    });
        });
        if (!result)
            return;
        // An untitled scene has no name to be known by.
        if (!workspace_.document.likelyFile().isEmpty())
            rememberExportTargets(source(), targets);
        emit exported(result->scene);
        emit workspace_.document.announced(result->summary);
        tellOfFailures(parent_, tr("These levels were not exported:"), result->failures);
    }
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
