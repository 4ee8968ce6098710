#include "editor/timeline/track_painter.h"

#include "editor/document/qt_values.h"
#include "editor/style/icons.h"

#include <QPainter>
#include <QPalette>

namespace duskline::editor {

namespace {

constexpr QColor ink = inkColor();

double xOf(const QRectF& lane, double hour) {
    return lane.left() + lane.width() * hour / hoursPerDay;
}

double hourAt(const QRectF& lane, int step) {
    return std::min(step / lane.width() * hoursPerDay, hoursPerDay - 1e-6);
}

void paintCurve(QPainter& painter, const QRectF& lane, const std::function<double(double)>& valueAt,
                const QColor& color) {
    QPolygonF curve;
    for (int step = 0; step <= lane.width(); ++step)
        curve << QPointF(lane.left() + step, valueAt(hourAt(lane, step)));
    const QRectF span = curve.boundingRect();
    for (QPointF& point : curve) {
        const double share = span.height() > 0 ? (point.y() - span.top()) / span.height() : 0.5;
        point.setY(lane.bottom() - 2 - share * (lane.height() - 4));
    }
    painter.setPen(QPen(color, 1.5));
    painter.drawPolyline(curve);
}

void paintShape(QPainter& painter, const QRectF& lane, const Animated<double>& number) {
    paintCurve(
        painter, lane, [&](double hour) { return number.at(hour); }, QColor(70, 170, 220));
}

void paintShape(QPainter& painter, const QRectF& lane, const Animated<Vec2>& point) {
    paintCurve(
        painter, lane, [&](double hour) { return point.at(hour).x; }, QColor(230, 100, 100));
    paintCurve(
        painter, lane, [&](double hour) { return point.at(hour).y; }, QColor(90, 190, 110));
}

void paintShape(QPainter& painter, const QRectF& lane, const Animated<Color>& color) {
    const QRect whole = lane.toRect();
    const int square = whole.height() / 2;
    for (int step = 0; step < whole.width(); ++step) {
        const int x = whole.left() + step;
        painter.fillRect(x, whole.top() + step / square % 2 * square, 1, square,
                         QColor(128, 128, 128, 70));
        painter.fillRect(x, whole.top(), 1, whole.height(), toQt(color.at(hourAt(lane, step))));
    }
}

// The shape tells the easing: a diamond is linear, a circle smooth, and a square holds.
void paintKey(QPainter& painter, QPointF at, Ease ease, bool chosen) {
    const double half = chosen ? 6.5 : 5.5;
    painter.setPen(QPen(ink, 1.5));
    painter.setBrush(chosen ? QColor(Qt::white) : accentColor());
    if (ease == Ease::Smooth)
        painter.drawEllipse(at, half - 1, half - 1);
    else if (ease == Ease::Step)
        painter.drawRect(
            QRectF(at, QSizeF()).adjusted(1.5 - half, 1.5 - half, half - 1.5, half - 1.5));
    else
        painter.drawPolygon(QPolygonF{at - QPointF(half, 0), at - QPointF(0, half),
                                      at + QPointF(half, 0), at + QPointF(0, half)});
}

} // namespace

void paintValueLane(QPainter& painter, const QRectF& lane, const Value& value,
                    const std::vector<double>& selectedHours, const QPalette& palette, bool isCue) {
    painter.fillRect(lane, palette.base());
    visitAnimated(value, [&]<class T>(const Animated<T>& animated) {
        std::vector<Key<T>> held(animated.keys().begin(), animated.keys().end());
        if (isCue && !held.empty()) { // Its ends hold, where a day's would loop.
            held.insert(held.begin(), {0, held.front().value});
            held.push_back({hoursPerDay, held.back().value});
        }
        paintShape(painter, lane, held.empty() ? animated : Animated<T>(std::move(held)));
        for (const auto& key : animated.keys())
            paintKey(painter, {xOf(lane, key.hour), lane.center().y()}, key.ease,
                     std::ranges::count(selectedHours, key.hour) > 0);
    });
}

void paintScheduleLane(QPainter& painter, const QRectF& lane, std::optional<Switching> on,
                       std::optional<bool> held) {
    QColor color = accentColor();
    color.setAlpha(on ? 230 : 90);
    const auto drawBar = [&](double from, double to) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(color);
        painter.drawRoundedRect(QRectF(QPointF(xOf(lane, from), lane.top() + 3),
                                       QPointF(xOf(lane, to), lane.bottom() - 3)),
                                3, 3);
    };
    if (held.value_or(!on))
        drawBar(0, hoursPerDay);
    if (!on)
        return;
    if (!held) {
        drawBar(on->on, on->on < on->off ? on->off : hoursPerDay);
        if (on->off < on->on)
            drawBar(0, on->off);
    }
    painter.setPen(QPen(ink, 1));
    painter.setBrush(Qt::white);
    for (const double end : {on->on, on->off})
        painter.drawRoundedRect(QRectF(xOf(lane, end) - 2.5, lane.top(), 5, lane.height()), 2, 2);
}

} // namespace duskline::editor
