#include "editor/document/own_file_watcher.h"

#include "editor/document/qt_values.h"
#include "editor/window/message_text.h"
#include "scene/scene_file.h"

namespace duskline::editor {

OwnFileWatcher::OwnFileWatcher(Document& document) : document_(document) {
    reader_.setMaxThreadCount(1);
    connect(&document, &Document::filePathChanged, this, [this](const QString& file) {
        watch_.watch(file.isEmpty() ? QSet<QString>() : QSet{file});
    });
    connect(&watch_, &FileWatch::changed, this, &OwnFileWatcher::read);
}

void OwnFileWatcher::read() {
    if (!document_.isFileChangedElsewhere())
        return;
    reader_.clear();
    reader_.start([this, file = document_.filePath()] {
        std::function<void()> then;
        try {
            const FileStamp before(file);
            const auto opened = std::make_shared<Opened>(loadScene(toPath(file)).scene, file);
            opened->stamp = before;
            then = [this, opened] { take(*opened); };
        } catch (const std::exception& error) {
            then = [this, cause = QString::fromUtf8(error.what())] {
                emit document_.announced(
                    tr("The file has changed on the disk, and cannot be read: %1")
                        .arg(messageText(cause)));
            };
        }
        QMetaObject::invokeMethod(this, then, Qt::QueuedConnection);
    });
}

void OwnFileWatcher::take(Opened& opened) {
    // If it has been written again meanwhile, another reading follows, or it was our own save.
    if (opened.file != document_.filePath() || opened.stamp != FileStamp(opened.file))
        return;
    if (!document_.isModified() || opened.scene == document_.scene())
        document_.takeFromDisk(std::move(opened));
    else
        emit document_.announced(tr(
            "The file has changed on the disk. Your edits are kept, and saving will ask first."));
}

} // namespace duskline::editor
