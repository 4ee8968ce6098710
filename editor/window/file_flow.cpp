#include "editor/window/file_flow.h"

#include "editor/commands/create.h"
#include "editor/document/qt_values.h"
#include "editor/window/dialogs.h"
#include "exchange/export.h"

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
    for (const Layer& layer : workspace_.document.scene().layers) {
        for (const Object& object : layer.objects) {
            if (const auto* sprite = std::get_if<Sprite>(&object)) {
                const QFileInfo image(toQt(sprite->image));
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

void FileFlow::openFile(const QString& path) {
    if (confirmClose())
        attempt(parent_, tr("The scene cannot be opened."),
                [&] { workspace_.document.open(path); });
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
        emit announced(tr("Saved %1").arg(QDir::toNativeSeparators(path)));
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
        emit announced(tr("Exported %1 with all that it needs")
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
        if (file.endsWith(".dusk", Qt::CaseInsensitive)) {
            openFile(file);
            return;
        }
        attempt(parent_, tr("The image cannot be added."),
                [&] { addSprite(workspace_, file, position, gesture); });
        position = position + cascade;
    }
}

} // namespace duskline::editor
