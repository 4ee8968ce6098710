#include "editor/document/own_file_watcher.h"

#include "editor/document/message_text.h"
#include "exchange/sync/sync.h"

namespace duskline::editor {

OwnFileWatcher::OwnFileWatcher(Document& document) : document_(document) {
    reader_.setMaxThreadCount(1);
    connect(&document, &Document::filePathChanged, this, [this](const QString& file) {
        watch_.watch(file.isEmpty() ? QSet<QString>() : QSet{file});
    });
    connect(&watch_, &FileWatch::changed, this, &OwnFileWatcher::read);
    for (const auto signal : {&Document::saved, &Document::replaced})
        connect(&document, signal, this, [this] { noteOnDisk(document_.scene()); });
}

void OwnFileWatcher::noteOnDisk(const Scene& scene) {
    onDisk_ = scene.map ? std::make_shared<const Scene>(scene) : nullptr;
}

void OwnFileWatcher::read() {
    if (!std::exchange(isLost_, false) && FileStamp(document_.filePath()) == document_.fileStamp())
        return;
    reader_.clear();
    reader_.start([this, file = document_.filePath(), known = onDisk_] {
        std::function<void()> then;
        const FileStamp before(file);
        try {
            const auto opened = std::make_shared<Opened>(Opened::fromFile(file));
            const bool isOnlySynced =
                known &&
                synced(*known, readSources(known->map, known->sheets)).scene == opened->scene;
            then = [=, this] { take(*opened, isOnlySynced); };
        } catch (const std::exception&) {
            then = [=, this, cause = messageText(caughtMessage())] {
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

void OwnFileWatcher::take(Opened& opened, bool isOnlySynced) {
    // If it has been written again meanwhile, another reading follows, or it was our own save.
    if (opened.file != document_.filePath() || opened.stamp != FileStamp(opened.file))
        return;
    if (!document_.hasOwnEdits() || document_.asSeenHere(opened.scene) == document_.scene()) {
        noteOnDisk(opened.scene);
        document_.takeFromDisk(std::move(opened));
    } else if (isOnlySynced) { // The document follows its map too, so a save loses nothing.
        noteOnDisk(opened.scene);
        document_.acceptFile(opened.stamp);
    } else {
        emit document_.announced(tr(
            "The file has changed on the disk. Your edits are kept, and saving will ask first."));
    }
}

} // namespace duskline::editor
