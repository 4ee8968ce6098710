#include "editor/window/file_flow.h"

#include "editor/commands/create.h"
#include "editor/document/qt_values.h"
#include "editor/viewport/offscreen.h"
#include "editor/window/background.h"
#include "editor/window/bake_dialog.h"
#include "editor/window/dialogs.h"
#include "editor/window/map_flow.h"
#include "editor/window/map_scenes.h"
#include "editor/window/settings.h"
#include "exchange/sync/linking.h"

#include <QApplication>
#include <QDir>
#include <QPointer>
#include <QStandardPaths>
#include <QWidget>

namespace duskline::editor {

Opened readAsScene(const QString& path) {
    const SourceKind kind = kindOf(toPath(path));
    ImportLog log;
    if (kind == SourceKind::Map)
        return openMap(linkTo(toPath(path)));
    if (kind == SourceKind::SpriteSheet)
        return {sceneOfSheet(toPath(path), log),
                {},
                freeFileLike(QFileInfo(sceneFileFor(linkTo(toPath(path)))))};
    return Opened::fromFile(path);
}

FileFlow::FileFlow(Workspace& workspace, QWidget* dialogParent)
    : workspace_(workspace), parent_(dialogParent), recovery_(workspace.document, recoveryFolder()),
      ownFile_(workspace.document), game_(workspace, dialogParent) {
    const auto remember = [&document = workspace.document] {
        if (document.scene().map && !document.filePath().isEmpty() && !document.isModified())
            rememberSceneOf(*document.scene().map, document.filePath());
    };
    connect(&workspace.document, &Document::filePathChanged, this, remember);
    connect(&workspace.document, &Document::saved, this, remember);
}

void FileFlow::finishTyping() {
    if (QWidget* focused = QApplication::focusWidget(); parent_->isAncestorOf(focused)) {
        const QPointer<QWidget> typing(focused);
        focused->clearFocus();
        (typing && typing->isVisible() ? typing.data() : parent_)->setFocus();
    }
}

QString FileFlow::likelyFile() const {
    if (!workspace_.document.likelyFile().isEmpty())
        return workspace_.document.likelyFile();
    if (const std::optional<MapLink>& link = workspace_.document.scene().map)
        return sceneFileFor(*link);
    for (const Layer& layer : workspace_.document.scene().layers) {
        for (const Object& object : layer.objects) {
            const auto* sprite = std::get_if<Sprite>(&object);
            if (const Picture* picture =
                    sprite != nullptr ? workspace_.pictureOf(*sprite) : nullptr) {
                const QFileInfo image(toQt(picture->file));
                return image.dir().filePath(image.completeBaseName() + ".dusk");
            }
        }
    }
    return QDir::current().filePath("untitled.dusk");
}

bool FileFlow::confirmClose() {
    finishTyping();
    if (!workspace_.document.isModified())
        return true;
    const QString& file = workspace_.document.likelyFile();
    const SaveAnswer answer =
        askToSave(parent_, file.isEmpty() ? tr("Untitled") : QFileInfo(file).fileName());
    if (answer == SaveAnswer::Discard)
        recovery_.allowLoss();
    return answer == SaveAnswer::Discard || (answer == SaveAnswer::Save && save());
}

FileFlow* FileFlow::homeFor(const QString& file) {
    finishTyping();
    return findHome_ ? findHome_(file) : confirmClose() ? this : nullptr;
}

void FileFlow::newScene() {
    if (FileFlow* home = homeFor({}))
        home->workspace_.document.reset();
}

void FileFlow::open() {
    if (const QString path = askForSceneToOpen(parent_, QFileInfo(likelyFile()).path());
        !path.isEmpty())
        openFile(path);
}

void FileFlow::take(Opened opened) {
    const bool isBareMap =
        opened.file.isEmpty() && opened.scene.map && opened.scene.presets.empty();
    if (!opened.file.isEmpty())
        rememberFile(opened.file);
    workspace_.document.take(std::move(opened));
    if (isBareMap)
        emit workspace_.document.announced(
            tr("Press M and click a tile to light all like it, or drag a preset into the scene. "
               "Saving the map updates it here."));
}

void FileFlow::openQuietly(const QString& path) {
    take(readAsScene(path));
}

void FileFlow::openWith(const QString& path, const std::function<Opened()>& read) {
    std::optional<Opened> opened =
        fromBackground(workspace_, parent_, tr("Opening %1…").arg(QFileInfo(path).fileName()),
                       [read](Progress&) { return read(); });
    if (FileFlow* home = opened ? homeFor(opened->likelyFile()) : nullptr)
        home->take(std::move(opened).value());
}

void FileFlow::openFile(const QString& path) {
    attempt(parent_, tr("The file cannot be opened."), [&] {
        if (kindOf(toPath(path)) != SourceKind::Map) {
            openWith(path, [path] { return readAsScene(path); });
        } else if (const std::optional<MapLink> link = askForLink(workspace_, parent_, path)) {
            rememberFile(path);
            openWith(path, [chosen = *link] { return openMap(chosen); });
        }
    });
}

void FileFlow::openSample(const QString& path) {
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    const QString copy = (documents.exists() ? documents : QDir::home())
                             .filePath(QFileInfo(path).completeBaseName() + ".dusk");
    attempt(parent_, tr("The file cannot be opened."), [&] {
        openWith(path, [=] {
            Opened sample = readAsScene(path);
            sample.file.clear();
            sample.suggestedFile = freeFileLike(QFileInfo(copy));
            return sample;
        });
    });
}

void FileFlow::openAnotherLevel() {
    if (const std::optional<MapLink>& link = workspace_.document.scene().map)
        openFile(toQt(link->file));
}

void FileFlow::importMap() {
    const QString file = askForMap(parent_, QFileInfo(likelyFile()).path());
    attempt(parent_, tr("The map cannot be imported."), [&] {
        if (const std::optional<MapLink> link =
                file.isEmpty() ? std::nullopt : askForLink(workspace_, parent_, file))
            editor::importMap(workspace_, parent_, *link);
    });
}

void FileFlow::addFromSheet(Vec2 position) {
    if (workspace_.document.scene().sheets.empty())
        addImages(position);
    else
        addSpritesFromSheet(workspace_, parent_, {}, position);
}

bool FileFlow::save() {
    const QString file = workspace_.document.filePath();
    if (file.isEmpty())
        return saveAs();
    return (!workspace_.document.isFileChangedElsewhere() ||
            askToOverwrite(parent_, QFileInfo(file).fileName())) &&
           saveTo(file);
}

bool FileFlow::saveAs() {
    const QString path = askWhereToSave(parent_, likelyFile());
    return !path.isEmpty() && saveTo(path);
}

bool FileFlow::saveTo(const QString& path) {
    finishTyping();
    return attempt(parent_, tr("The scene was not saved."), [&] {
        workspace_.document.saveAs(path);
        rememberFile(path);
        emit workspace_.document.announced(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    });
}

std::function<QString(const ExportProgress&)> FileFlow::exporter(const QString& folder,
                                                                 Replace replace) const {
    return
        [folder, replace, scene = workspace_.document.scene(),
         assets = workspace_.document.assets(), source = toPath(likelyFile()),
         offscreen = Offscreen(), &turn = workspace_.outputTurn](const ExportProgress& progress) {
            offscreen.validateEffectShaders(scene, assets);
            const std::lock_guard lock(turn);
            return toQt(toUtf8(
                duskline::exportScene(scene, source, toPath(folder), progress, replace).sceneFile));
        };
}

void FileFlow::exportTo(const QString& folder) {
    const QString file = exporter(folder, Replace::OwnOutput)({});
    lastExportFolder_ = folder;
    emit exported(file);
}

void FileFlow::exportScene() {
    finishTyping();
    QString folder = askForExportFolder(
        parent_, lastExportFolder_.isEmpty() ? QFileInfo(likelyFile()).path() : lastExportFolder_);
    if (folder.isEmpty())
        return;
    // There, the export would need the scene's own name.
    if (QDir(folder) == QFileInfo(likelyFile()).dir())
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

void FileFlow::bake() {
    finishTyping();
    workspace_.clock.setPlaying(false);
    BakeDialog(workspace_, likelyFile(), parent_).exec();
}

void FileFlow::runGame() {
    finishTyping();
    game_.run();
}

void FileFlow::addImages(Vec2 position) {
    takeFiles(askForImages(parent_, QFileInfo(likelyFile()).path(), true), position);
}

void FileFlow::takeFiles(const QStringList& files, Vec2 position) {
    constexpr Vec2 cascade{24, 24};
    const Gesture gesture = workspace_.document.newGesture();
    for (const QString& file : files) {
        SourceKind kind = SourceKind::Image;
        const bool isTaken = attempt(parent_, tr("The file cannot be added."), [&] {
            kind = kindOf(toPath(file));
            if (kind == SourceKind::Image)
                addSprite(workspace_, file, position, gesture);
            else if (kind == SourceKind::SpriteSheet)
                addSpritesFromSheet(workspace_, parent_, file, position);
        });
        if (isTaken && (kind == SourceKind::Scene || kind == SourceKind::Map)) {
            openFile(file);
            return;
        }
        position = position + cascade;
    }
}

} // namespace duskline::editor
