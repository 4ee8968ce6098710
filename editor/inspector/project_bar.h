#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

class QLabel;
class QMenu;
class QPushButton;
class QRadioButton;

namespace duskline::editor {

/// Over the inspector of a project's level: where what is selected comes from, and whom an edit is
/// for.
class ProjectBar : public QWidget {
    Q_OBJECT

public:
    explicit ProjectBar(Workspace& workspace);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();
    void fill(QMenu& menu);
    void addDays(QMenu& menu);
    [[nodiscard]] Id current() const { return workspace_.selection.current(); }

    Workspace& workspace_;
    QPushButton* source_;
    QRadioButton* here_;
    QRadioButton* everywhere_;
    QWidget* overrides_;
    QLabel* count_;
};

} // namespace duskline::editor
