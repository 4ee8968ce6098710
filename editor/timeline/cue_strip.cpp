#include "editor/document/qt_values.h"
#include "editor/style/icons.h"
#include "editor/style/metrics.h"
#include "editor/timeline/day_strip.h"

#include <QPainter>

// What a DayStrip shows while a cue is edited.
namespace duskline::editor {

void DayStrip::paintCue(QPainter& painter, const State& cue) const {
    const StatePreview& states = workspace_.states;
    painter.setPen(stateColor());
    painter.setBrush(stateColor().darker(330));
    painter.drawRoundedRect(band(), 5, 5);

    painter.setFont(scaledFont(font(), 0.85));
    double step = 0.5;
    for (const double coarser : {1.0, 2.0, 5.0, 10.0, 30.0, 60.0, 120.0})
        step = step / cue.length * band().width() < 44 ? coarser : step;
    painter.setPen(palette().color(QPalette::PlaceholderText));
    for (int i = 0; i * step <= cue.length; ++i)
        painter.drawText(QRectF(xOf(states.hourOf(i * step)) - 22, band().bottom() + 4, 44,
                                fontMetrics().height()),
                         Qt::AlignCenter, tr("%L1 s").arg(i * step));

    painter.setPen(QColor(255, 255, 255, 220));
    for (const auto& [name, second] : cue.events) {
        const double x = xOf(states.hourOf(second));
        const double width = painter.fontMetrics().horizontalAdvance(toQt(name)) + 8;
        painter.drawLine(QPointF(x, band().top() + 2), QPointF(x, band().bottom() - 10));
        painter.drawText(QRectF(x + width < band().right() ? x : x - width, band().top(), width,
                                band().height() - 10),
                         Qt::AlignCenter, toQt(name));
    }
}

} // namespace duskline::editor
