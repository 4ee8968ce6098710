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
    void take(Opened& opened);

    Document& document_;
    FileWatch watch_;
    QThreadPool reader_;
};

} // namespace duskline::editor
