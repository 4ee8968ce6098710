#pragma once

#include "editor/document/workspace.h"

#include <QTimer>
#include <QWidget>

class QLabel;
class QPushButton;

namespace duskline::editor {

/// A line over the viewport that tells of the scene's problems, one at a time, while it has any.
class ProblemBar : public QWidget {
    Q_OBJECT

public:
    explicit ProblemBar(Workspace& workspace, QWidget* parent = nullptr);

    /// These come from the viewport, which has the context to compile effects in.
    void setEffectProblems(const std::vector<Problem>& problems);

private:
    void recheck();
    void showCurrent();

    Workspace& workspace_;
    std::vector<Problem> effectProblems_;
    std::vector<Problem> problems_;
    std::size_t current_ = 0;
    QLabel* text_;
    QPushButton* next_;
    QTimer settle_;
};

} // namespace duskline::editor
