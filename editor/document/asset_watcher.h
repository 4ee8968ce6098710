#pragma once

#include "editor/document/document.h"
#include "editor/document/file_watch.h"

namespace duskline::editor {

/// Reads an image or an effect again when another program saves it.
class AssetWatcher : public QObject {
    Q_OBJECT

public:
    explicit AssetWatcher(Document& document);

private:
    void watchAssets();
    void reload(const QSet<QString>& files);

    Document& document_;
    FileWatch watch_;
    bool reloading_ = false;
};

} // namespace duskline::editor
