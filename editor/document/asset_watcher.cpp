#include "editor/document/asset_watcher.h"

#include "editor/document/qt_values.h"

#include <QFileInfo>
#include <QSet>

namespace duskline::editor {

AssetWatcher::AssetWatcher(Document& document) : document_(document) {
    // A save is often several writes.
    settle_.setSingleShot(true);
    settle_.setInterval(150);
    const auto wait = [this] { settle_.start(); };
    connect(&watcher_, &QFileSystemWatcher::fileChanged, this, wait);
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, wait);
    connect(&settle_, &QTimer::timeout, this, &AssetWatcher::reloadChanged);
    connect(&document, &Document::assetsChanged, this, &AssetWatcher::watchNewFiles);
    connect(&document, &Document::replaced, this, [this] {
        stamps_.clear();
        if (const QStringList old = watcher_.files() + watcher_.directories(); !old.isEmpty())
            watcher_.removePaths(old);
        watchNewFiles();
    });
}

// A file that is replaced by a rename drops off the watcher, so its folder is watched too.
void AssetWatcher::watchNewFiles() {
    const QStringList listed = watcher_.files() + watcher_.directories();
    QSet<QString> watched(listed.begin(), listed.end());
    for (const Assets::Source& source : document_.assets().sources()) {
        const QString file = toQt(source.file);
        if (!stamps_.contains(file))
            stamps_[file] = FileStamp(file);
        for (const QString& path : {file, QFileInfo(file).path()})
            if (!watched.contains(path) && QFileInfo::exists(path) && watcher_.addPath(path))
                watched << path;
    }
}

void AssetWatcher::reloadChanged() {
    // One file can feed two assets: a map, and the image that it belongs to.
    const QHash<QString, FileStamp> before = stamps_;
    for (const Assets::Source& source : document_.assets().sources()) {
        const QString file = toQt(source.file);
        if (stamps_[file] = FileStamp(file); stamps_[file] != before.value(file))
            document_.reloadAsset(source.kind, source.path);
    }
    watchNewFiles();
}

} // namespace duskline::editor
