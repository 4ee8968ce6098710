#pragma once

#include "editor/document/document.h"

#include <QThreadPool>
#include <QTimer>

namespace duskline::editor {

/// Keeps a file in step with a document that is being edited, and writes it on another thread.
class SceneCopier : public QObject {
    Q_OBJECT

public:
    /// A change is written within about `delay`, however the edits go on.
    SceneCopier(const Document& document, std::chrono::milliseconds delay);

    /// Has the document written to `file` soon.
    void copySoon(const QString& file);
    /// Throws an Error.
    void copyNow(const QString& file);
    /// Once this returns, nothing more is written.
    void stop();

signals:
    void failed(const QString& cause);

private:
    void startCopy();

    const Document& document_;
    QString file_;
    QTimer wait_;
    QThreadPool writer_;
};

} // namespace duskline::editor
