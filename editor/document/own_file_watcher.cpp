#include "editor/document/own_file_watcher.h"

#include "editor/document/message_text.h"

namespace duskline::editor {

OwnFileWatcher::OwnFileWatcher(Document& document) : document_(document) {
    reader_.setMaxThreadCount(1);
    connect(&document, &Document::filePathChanged, this, [this](const QString& file) {
        watch_.watch(file.isEmpty() ? QSet<QString>() : QSet{file});
    });
    connect(&watch_, &FileWatch::changed, this, &OwnFileWatcher::read);
}

void OwnFileWatcher::read() {
    if (!std::exchange(isLost_, false) && FileStamp(document_.filePath()) == document_.fileStamp())
        return;
    reader_.clear();
    reader_.start([this, file = document_.filePath()] {
        std::function<void()> then;
        const FileStamp before(file);
        try {
            then = [this, opened = std::make_shared<Opened>(Opened::fromFile(file))] {
                take(*opened);
            };
        } catch (const std::exception& error) {
            then = [=, this, cause = messageText(error)] {
                if (file == document_.filePath() && before == FileStamp(file))
                    lose(cause);
            };
        }
        QMetaObject::invokeMethod(this, then, Qt::QueuedConnection);
    });
}

// The editor now holds the only good copy, so it is kept for recovery and closing asks.
void OwnFileWatcher::lose(const QString& cause) {
    isLost_ = true;
    document_.undoStack().resetClean();
    emit document_.announced(
        tr("The file has changed on the disk, and cannot be read: %1").arg(cause));
}

void OwnFileWatcher::take(Opened& opened) {
    // If it has been written again meanwhile, another reading follows, or it was our own save.
    if (opened.file != document_.filePath() || opened.stamp != FileStamp(opened.file))
        return;
    if (!document_.hasOwnEdits() || document_.asSeenHere(opened.scene) == document_.scene())
        document_.takeFromDisk(std::move(opened));
    else
        emit document_.announced(tr(
            "The file has changed on the disk. Your edits are kept, and saving will ask first."));
}

} // namespace duskline::editor
