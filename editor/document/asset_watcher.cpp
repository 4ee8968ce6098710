#include "editor/document/asset_watcher.h"

#include "editor/document/qt_values.h"

namespace duskline::editor {

AssetWatcher::AssetWatcher(Document& document) : document_(document) {
    connect(&watch_, &FileWatch::changed, this, &AssetWatcher::reload);
    connect(&document, &Document::assetsChanged, this, &AssetWatcher::watchAssets);
    connect(&document, &Document::replaced, this, [this] {
        watch_.watch({});
        watchAssets();
    });
}

void AssetWatcher::watchAssets() {
    if (reloading_)
        return;
    QSet<QString> files;
    for (const Assets::Source& source : document_.assets().sources())
        files << toQt(source.file);
    watch_.watch(files);
}

// One file can feed two assets: a map, and the image that it belongs to.
void AssetWatcher::reload(const QSet<QString>& files) {
    reloading_ = true;
    for (const Assets::Source& source : document_.assets().sources())
        if (files.contains(toQt(source.file)))
            document_.reloadAsset(source.kind, source.path);
    reloading_ = false;
    watchAssets();
}

} // namespace duskline::editor
