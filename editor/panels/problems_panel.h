#pragma once

#include "editor/document/workspace.h"

#include <QTimer>
#include <QWidget>

class QListWidget;
class QPushButton;

namespace duskline::editor {

/// What "duskline check" would print. Each row leads to its object.
class ProblemsPanel : public QWidget {
    Q_OBJECT

public:
    explicit ProblemsPanel(Workspace& workspace);

    /// These come from the viewport, which has the context to compile effects in.
    void setEffectProblems(const std::vector<Problem>& problems);

signals:
    void counted(int errors, int warnings);
    /// Something new keeps the picture from being right.
    void attentionWanted();

private:
    /// On another thread, since a large map can take seconds.
    void recheck();
    void relist();
    [[nodiscard]] const Problem* current() const;
    void enableButtons();
    void goToCurrent();
    void relinkCurrent();

    Workspace& workspace_;
    std::vector<Problem> effectProblems_;
    std::vector<Problem> sceneProblems_;
    std::vector<Problem> problems_;
    int latestCheck_ = 0;
    std::size_t urgent_ = 0;
    QListWidget* list_;
    QPushButton* relink_;
    QPushButton* update_;
    QTimer settle_;
    QThreadPool checker_; ///< Last, so that its work ends before the rest goes.
};

} // namespace duskline::editor
