#pragma once

#include "editor/document/file_stamp.h"

#include <QFileSystemWatcher>
#include <QHash>
#include <QSet>
#include <QTimer>

namespace duskline::editor {

/// Tells when files are written, made or removed, once the writing has paused.
class FileWatch : public QObject {
    Q_OBJECT

public:
    FileWatch();

    /// In place of those before. They need not exist.
    void watch(const QSet<QString>& files);

    void watchToo(const QString& file);

signals:
    void changed(const QSet<QString>& files);

private:
    void attach();
    void compare();

    QFileSystemWatcher watcher_;
    QHash<QString, FileStamp> stamps_;
    QTimer settle_;
    QTimer patrol_;
};

} // namespace duskline::editor
