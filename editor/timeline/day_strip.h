#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

namespace duskline::editor {

/// The 24 hours in the sky's colours, with the keys of what is inspected. Dragging it scrubs, and
/// with Shift it marks a loop. While a cue is edited, it shows that cue's seconds.
class DayStrip : public QWidget {
    Q_OBJECT

public:
    explicit DayStrip(Workspace& workspace, QWidget* parent = nullptr);

    [[nodiscard]] double xOf(double hour) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRectF band() const;
    [[nodiscard]] double hourAt(double x) const;
    [[nodiscard]] std::vector<double> keyHours() const;
    void paintCue(QPainter& painter, const State& cue) const;
    void paintSky(QPainter& painter) const;
    void paintScale(QPainter& painter) const;
    void paintMoments(QPainter& painter) const;
    void paintLoop(QPainter& painter) const;
    void paintMarks(QPainter& painter) const;

    Workspace& workspace_;
    std::optional<double> loopStart_; ///< While a loop is dragged out.
};

} // namespace duskline::editor
