#include "editor/document/file_watch.h"

namespace duskline::editor {

FileWatch::FileWatch() {
    // A save is often several writes.
    settle_.setSingleShot(true);
    settle_.setInterval(150);
    const auto wait = [this] { settle_.start(); };
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, wait);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, wait);
    connect(&settle_, &QTimer::timeout, this, &FileWatch::compare);
    // The system says nothing of a network drive, or of a folder that was removed and made again;
    // and a folder that is never quiet would never settle.
    patrol_.start(1000);
    connect(&patrol_, &QTimer::timeout, this, &FileWatch::compare);
}

void FileWatch::watch(const QSet<QString>& files) {
    const qsizetype removed =
        stamps_.removeIf([&](const auto& entry) { return !files.contains(entry.key()); });
    if (removed == 0 && stamps_.size() == files.size())
        return;
    for (const QString& file : files)
        if (!stamps_.contains(file))
            stamps_[file] = FileStamp(file);
    attach();
}

void FileWatch::watchToo(const QString& file) {
    watch(QSet<QString>(stamps_.keyBegin(), stamps_.keyEnd()) << file);
}

// A file that is replaced by a rename drops off the watcher, so its folder is watched too.
void FileWatch::attach() {
    QSet<QString> wanted;
    for (auto entry = stamps_.begin(); entry != stamps_.end(); ++entry) {
        wanted << QFileInfo(entry.key()).path();
        if (entry.value() != FileStamp())
            wanted << entry.key();
    }
    for (const QString& path : watcher_.files() + watcher_.directories())
        if (!wanted.remove(path))
            watcher_.removePath(path);
    for (const QString& path : std::as_const(wanted))
        if (QFileInfo::exists(path))
            watcher_.addPath(path);
}

void FileWatch::compare() {
    QSet<QString> files;
    for (auto entry = stamps_.begin(); entry != stamps_.end(); ++entry)
        if (const FileStamp now(entry.key()); std::exchange(entry.value(), now) != now)
            files << entry.key();
    if (files.isEmpty())
        return;
    attach();
    emit changed(files);
}

} // namespace duskline::editor
