#include "editor/timeline/day_strip.h"

#include "editor/document/qt_values.h"
#include "editor/style/icons.h"
#include "editor/style/metrics.h"
#include "editor/timeline/track_view.h"
#include "editor/timeline/tracks.h"
#include "scene/sky_light.h"

#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

namespace duskline::editor {

namespace {

constexpr double lastMinute = hoursPerDay - 1.0 / 60;

/// What the sky makes of white where no light falls.
QColor underSky(const Scene& scene, double hour) {
    const std::optional<SkyLight> sun = skyLightAt(scene.environment, hour);
    const Color art = sun ? sun->tint : Color();
    const Color ambient = scene.environment.sky.ambient.at(hour);
    const Color night = scene.environment.sky.night.at(hour);
    return toQt(Color{std::lerp(art.r * ambient.r, night.r, night.a),
                      std::lerp(art.g * ambient.g, night.g, night.a),
                      std::lerp(art.b * ambient.b, night.b, night.a)});
}

} // namespace

DayStrip::DayStrip(Workspace& workspace, QWidget* parent) : QWidget(parent), workspace_(workspace) {
    setObjectName("dayStrip");
    setAccessibleName(tr("Time of day"));
    setToolTip(tr("Drag to preview the day, or with Shift to loop a part of it. This never changes "
                  "the scene."));
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::SizeHorCursor);
    setFixedHeight(fontMetrics().height() + 40);
    const auto repaint = qOverload<>(&QWidget::update);
    connect(&workspace.clock, &PreviewClock::moved, this, repaint);
    connect(&workspace.clock, &PreviewClock::loopChanged, this, repaint);
    connect(&workspace.document, &Document::changed, this, repaint);
    connect(&workspace.document, &Document::statesShown, this, repaint);
    connect(&workspace.selection, &Selection::changed, this, repaint);
}

QRectF DayStrip::band() const {
    return {12, 7, width() - 24.0, 28};
}

double DayStrip::xOf(double hour) const {
    return band().left() + band().width() * hour / hoursPerDay;
}

std::vector<double> DayStrip::keyHours() const {
    std::vector<double> hours;
    for (const Track& track : workspace_.states.cue() != nullptr
                                  ? shownTracksOf(workspace_)
                                  : tracksOf(workspace_, workspace_.selection.current()))
        if (track.property != nullptr)
            std::ranges::copy(keyHoursOf(track.bindingIn(workspace_).value()),
                              std::back_inserter(hours));
    return hours;
}

void DayStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    if (const State* cue = workspace_.states.cue()) {
        paintCue(painter, *cue);
    } else {
        paintSky(painter);
        paintScale(painter);
        paintMoments(painter);
        paintLoop(painter);
    }
    paintMarks(painter);
}

void DayStrip::paintSky(QPainter& painter) const {
    constexpr int stops = 24 * 6;
    QLinearGradient sky(band().topLeft(), band().topRight());
    for (int i = 0; i <= stops; ++i) {
        const double share = double(i) / stops;
        sky.setColorAt(share, underSky(workspace_.document.shown(),
                                       std::min(share * hoursPerDay, lastMinute)));
    }
    painter.setPen(QColor(0, 0, 0, 120));
    painter.setBrush(sky);
    painter.drawRoundedRect(band(), 5, 5);
}

void DayStrip::paintScale(QPainter& painter) const {
    painter.setFont(scaledFont(font(), 0.85));
    painter.setPen(palette().color(QPalette::PlaceholderText));
    const int labelEvery = band().width() > 700 ? 1 : band().width() > 240 ? 3 : 12;
    for (int hour = 0; hour <= 24; hour += labelEvery) {
        const QRectF box(xOf(hour) - 12, band().bottom() + 4, 24, fontMetrics().height());
        painter.drawText(box, Qt::AlignCenter, QString::number(hour));
    }
}

void DayStrip::paintMoments(QPainter& painter) const {
    const Scene& scene = workspace_.document.shown();
    QRegion labelled;
    for (const auto& [name, hour] : scene.environment.moments) {
        const double x = xOf(hour);
        const double width = painter.fontMetrics().horizontalAdvance(tableText(name)) + 8;
        const QRectF box(x + width < band().right() ? x : x - width, band().top(), width,
                         band().height() - 10);
        const double behind = (box.center().x() - band().left()) / band().width() * hoursPerDay;
        painter.setPen(underSky(scene, behind).lightness() > 150 ? QColor(0, 0, 0, 190)
                                                                 : QColor(255, 255, 255, 210));
        painter.drawLine(QPointF(x, box.top() + 2), QPointF(x, box.bottom()));
        if (labelled.intersects(box.toRect()))
            continue;
        labelled += box.toRect();
        painter.drawText(box, Qt::AlignCenter, tableText(name));
    }
}

void DayStrip::paintLoop(QPainter& painter) const {
    const std::optional<PreviewClock::Span> loop = workspace_.clock.loop();
    if (!loop)
        return;
    painter.setPen(QPen(twistColor(), 2));
    painter.setBrush(Qt::NoBrush);
    const auto frame = [&](double from, double to) {
        painter.drawRoundedRect(
            QRectF(QPointF(xOf(from), band().top() - 1), QPointF(xOf(to), band().bottom() + 1)), 4,
            4);
    };
    frame(loop->from, loop->from < loop->to ? loop->to : hoursPerDay);
    if (loop->to < loop->from)
        frame(0, loop->to);
}

void DayStrip::paintMarks(QPainter& painter) const {
    const QColor ink = inkColor();
    painter.setPen(QPen(ink, 1));
    painter.setBrush(accentColor());
    for (const double hour : keyHours()) {
        const QPointF at(xOf(hour), band().bottom() - 1);
        painter.drawPolygon(QPolygonF{at - QPointF(5, 0), at - QPointF(0, 5), at + QPointF(5, 0),
                                      at + QPointF(0, 5)});
    }
    const double x = xOf(workspace_.states.keyHour());
    QPainterPath head;
    head.addRect(x - 1.5, 4, 3, band().bottom() - 4);
    QPainterPath knob;
    knob.addPolygon({{x - 7, 1}, {x + 7, 1}, {x + 7, 6}, {x, 14}, {x - 7, 6}, {x - 7, 1}});
    painter.setBrush(hasFocus() ? accentColor() : QColor(Qt::white));
    painter.drawPath(head.united(knob));
}

double DayStrip::hourAt(double x) const {
    constexpr double stepsPerHour = 12;
    if (const StatePreview& states = workspace_.states; states.cue() != nullptr)
        return states.hourOf(
            rounded(states.secondOf((x - band().left()) / band().width() * hoursPerDay), 20));
    return std::clamp(rounded((x - band().left()) / band().width() * hoursPerDay, stepsPerHour),
                      0.0, lastMinute);
}

void DayStrip::mousePressEvent(QMouseEvent* event) {
    // Choosing the hour for a key must not turn Paste and Delete back to the objects.
    if (qobject_cast<TrackView*>(QApplication::focusWidget()) == nullptr)
        setFocus();
    loopStart_ =
        event->modifiers().testFlag(Qt::ShiftModifier) && workspace_.states.cue() == nullptr
            ? std::optional(hourAt(event->position().x()))
            : std::nullopt;
    mouseMoveEvent(event);
}

void DayStrip::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    const double x = event->position().x();
    double hour = hourAt(x);
    if (loopStart_) {
        workspace_.clock.setLoop({{std::min(*loopStart_, hour), std::max(*loopStart_, hour)}});
        return;
    }
    workspace_.holdHour();
    double reach = 5; // A key draws the playhead to it, so that an edit changes that key.
    for (const double key : keyHours()) {
        if (const double distance = std::abs(xOf(key) - x); distance < reach) {
            reach = distance;
            hour = key;
        }
    }
    workspace_.states.setKeyHour(std::clamp(hour, 0.0, lastMinute));
}

void DayStrip::keyPressEvent(QKeyEvent* event) {
    const double step = event->modifiers().testFlag(Qt::ShiftModifier) ? 1 : 0.25;
    PreviewClock& clock = workspace_.clock;
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)
        workspace_.states.setKeyHour(workspace_.states.keyHour() +
                                     (event->key() == Qt::Key_Left ? -step : step));
    else if (event->key() == Qt::Key_Space)
        clock.setPlaying(!clock.isPlaying());
    else
        event->ignore();
}

} // namespace duskline::editor
