#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

namespace duskline::editor {

/// The 24 hours in the sky's colours, with the keys of what is inspected. Dragging it scrubs.
class DayStrip : public QWidget {
    Q_OBJECT

public:
    explicit DayStrip(Workspace& workspace, QWidget* parent = nullptr);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRectF band() const;
    [[nodiscard]] double xOf(double hour) const;
    [[nodiscard]] std::vector<double> keyHours() const;
    void paintSky(QPainter& painter) const;
    void paintScale(QPainter& painter) const;
    void paintMoments(QPainter& painter) const;
    void paintSchedule(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;

    Workspace& workspace_;
};

} // namespace duskline::editor
