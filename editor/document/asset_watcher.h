#pragma once

#include "editor/document/document.h"

#include <QFileSystemWatcher>
#include <QHash>
#include <QTimer>

namespace duskline::editor {

/// Reads an image or an effect again when another program saves it.
class AssetWatcher : public QObject {
    Q_OBJECT

public:
    explicit AssetWatcher(Document& document);

private:
    void watchNewFiles();
    void reloadChanged();

    Document& document_;
    QFileSystemWatcher watcher_;
    QHash<QString, FileStamp> stamps_;
    QTimer settle_;
};

} // namespace duskline::editor
