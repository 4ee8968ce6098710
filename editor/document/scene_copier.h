#pragma once

#include "editor/document/document.h"

#include <QThreadPool>
#include <QTimer>

namespace duskline::editor {

/// Keeps a file in step with a document that is being edited, and writes it on another thread.
class SceneCopier : public QObject {
    Q_OBJECT

public:
    /// What becomes of what a level has from its project.
    enum class Project {
        WrittenIn, ///< So that the copy stands alone.
        KeptBeside ///< It keeps its link, and unsaved changes to the project get files of their
                   ///< own.
    };

    /// A change is written within about `delay`, however the edits go on.
    SceneCopier(const Document& document, std::chrono::milliseconds delay, Project project);

    /// Those files: the project as it was saved, and as it is.
    static std::array<QString, 2> projectFilesOf(const QString& copy);

    /// Has the document written to `file` soon.
    void copySoon(const QString& file);
    /// Throws an Error.
    void copyNow(const QString& file);
    /// Once this returns, nothing more is written.
    void stop();

signals:
    void failed(const QString& cause);

private:
    /// Owns all that it needs.
    [[nodiscard]] std::function<void()> writerTo(const QString& file) const;
    void startCopy();

    const Document& document_;
    const Project project_;
    QString file_;
    QTimer wait_;
    QThreadPool writer_;
};

} // namespace duskline::editor
