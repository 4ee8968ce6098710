#include "editor/window/file_flow.h"

#include "editor/commands/create.h"
#include "editor/document/qt_values.h"
#include "editor/window/dialogs.h"
#include "editor/window/map_flow.h"
#include "exchange/export.h"
#include "exchange/import.h"

#include <QApplication>
#include <QDir>
#include <QPointer>
#include <QWidget>

namespace duskline::editor {

void FileFlow::finishTyping() {
    if (QWidget* focused = QApplication::focusWidget(); parent_->isAncestorOf(focused)) {
        const QPointer<QWidget> typing(focused);
        focused->clearFocus();
        (typing && typing->isVisible() ? typing.data() : parent_)->setFocus();
    }
}

QString FileFlow::likelyFile() const {
    if (!workspace_.document.filePath().isEmpty())
        return workspace_.document.filePath();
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
    const QString& file = workspace_.document.filePath();
    const SaveAnswer answer =
        askToSave(parent_, file.isEmpty() ? tr("Untitled") : QFileInfo(file).fileName());
    return answer == SaveAnswer::Discard || (answer == SaveAnswer::Save && save());
}

void FileFlow::newScene() {
    if (confirmClose())
        workspace_.document.reset();
}

void FileFlow::open() {
    if (const QString path = askForSceneToOpen(parent_, QFileInfo(likelyFile()).path());
        !path.isEmpty())
        openFile(path);
}

void FileFlow::openQuietly(const QString& path) {
    const SourceKind kind = kindOf(toPath(path));
    ImportLog log;
    if (kind == SourceKind::Map)
        openMap(workspace_, linkTo(toPath(path)));
    else if (kind == SourceKind::SpriteSheet)
        workspace_.document.start(sceneOfSheet(toPath(path), log));
    else
        workspace_.document.open(path);
}

void FileFlow::openFile(const QString& path) {
    attempt(parent_, tr("The file cannot be opened."), [&] {
        if (kindOf(toPath(path)) != SourceKind::Map) {
            if (confirmClose())
                openQuietly(path);
        } else if (const std::optional<MapLink> link = askForLink(parent_, path);
                   link && confirmClose()) {
            openMap(workspace_, *link);
        }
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
                file.isEmpty() ? std::nullopt : askForLink(parent_, file))
            editor::importMap(workspace_, *link);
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
        emit workspace_.document.announced(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
    });
}

QString FileFlow::exportTo(const QString& folder) {
    const ExportResult result = duskline::exportScene(workspace_.document.scene(),
                                                      toPath(likelyFile()).stem(), toPath(folder));
    lastExportFolder_ = folder;
    QString file = toQt(toUtf8(result.sceneFile));
    emit exported(file);
    return file;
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
    attempt(parent_, tr("The scene was not exported."), [&] {
        emit workspace_.document.announced(tr("Exported %1 with all that it needs")
                                               .arg(QDir::toNativeSeparators(exportTo(folder))));
    });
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
