#pragma once

#include "editor/document/document.h"
#include "editor/document/file_watch.h"

#include <QThreadPool>

namespace duskline::editor {

/// Reloads a document whose file something else has written, unless that would lose an edit.
class OwnFileWatcher : public QObject {
    Q_OBJECT

public:
    explicit OwnFileWatcher(Document& document);

private:
    void read();
    void lose(const QString& cause);
    void take(Opened& opened, bool isOnlySynced);
    void noteOnDisk(const Scene& scene);

    Document& document_;
    FileWatch watch_;
    bool isLost_ = false; ///< It may come back just as it was.
    /// What the file last held, if it follows a map, to tell when only `duskline sync` has run.
    std::shared_ptr<const Scene> onDisk_;
    QThreadPool reader_;
};

} // namespace duskline::editor
