#pragma once

#include <QDateTime>
#include <QFileInfo>

namespace duskline::editor {

/// Differs once a file has been written, made or removed.
struct FileStamp {
    FileStamp() = default;
    explicit FileStamp(const QString& file) {
        if (const QFileInfo info(file); info.exists()) {
            modified = info.lastModified().toMSecsSinceEpoch();
            size = info.size();
        }
    }

    qint64 modified = 0;
    qint64 size = -1;

    bool operator==(const FileStamp&) const = default;
};

} // namespace duskline::editor
