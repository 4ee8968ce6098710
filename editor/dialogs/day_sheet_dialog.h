#pragma once

#include "editor/document/workspace.h"
#include "editor/jobs/background.h"
#include "exchange/preview/day_sheet.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QGridLayout;
class QPushButton;
class QToolButton;

namespace duskline::editor {

/// The level at several hours side by side. A click on one takes the preview there.
class DaySheetDialog : public QDialog {
    Q_OBJECT

public:
    DaySheetDialog(Workspace& workspace, QWidget* parent);
    ~DaySheetDialog() override;

private:
    struct Job;

    [[nodiscard]] Rect area() const;
    void start();
    void collect();
    void showPictures();
    void saveSheet();
    void saveFilm();

    Workspace& workspace_;
    QComboBox* count_;
    QComboBox* area_;
    QCheckBox* marks_;
    QPushButton* save_;
    QGridLayout* grid_;
    QList<QToolButton*> cells_;
    std::shared_ptr<Job> job_;
    std::vector<HourReview> reviews_;
    QTimer poll_;
};

} // namespace duskline::editor
