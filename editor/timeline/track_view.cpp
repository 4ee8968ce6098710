#include "editor/timeline/track_view.h"

#include "base/text.h"
#include "editor/document/extent.h"
#include "editor/document/qt_values.h"
#include "editor/style/icons.h"
#include "editor/timeline/day_strip.h"
#include "editor/timeline/track_painter.h"
#include "scene/walk.h"

#include <QPaintEvent>
#include <QPainter>

namespace duskline::editor {

namespace {

const Schedule& scheduleOf(const Object& object, const Address& address) {
    return address.effect ? *partOf<Schedule>(std::get<Sprite>(object).effects[*address.effect])
                          : *partOf<Schedule>(object);
}

} // namespace

TrackView::TrackView(Workspace& workspace, const DayStrip& strip)
    : workspace_(workspace), strip_(strip) {
    setObjectName("tracks");
    setAccessibleName(tr("Tracks"));
    setToolTip(tr("Double-click to add a key. Drag one to move it, with Alt to copy it, or with "
                  "Shift to move them all. Ctrl-click or Ctrl-drag selects several. Drag a bar or "
                  "its ends. Right-click for more."));
    setFocusPolicy(Qt::StrongFocus);
    connect(&workspace.clock, &PreviewClock::moved, this, qOverload<>(&QWidget::update));
    connect(&workspace.document, &Document::changed, this, &TrackView::rebuild);
    connect(&workspace.states, &StatePreview::switched, this, &TrackView::rebuild);
    connect(&workspace.document, &Document::statesShown, this, qOverload<>(&QWidget::update));
    connect(&workspace.document, &Document::assetsChanged, this, &TrackView::rebuild);
    connect(&workspace.document, &Document::interrupted, this, [this] { drag_.reset(); });
    connect(&workspace.selection, &Selection::changed, this, [this] {
        if (!hasFocus())
            tracks_.clear(); // The first row is then the chosen one.
        rebuild();
    });
    rebuild();
}

void TrackView::rebuild() {
    std::vector<Track> tracks = shownTracksOf(workspace_);
    const auto same = std::ranges::find_if(tracks, [&](const Track& track) {
        return row_ < tracks_.size() && track.address == tracks_[row_].address &&
               track.property == tracks_[row_].property;
    });
    row_ = same != tracks.end() ? std::size_t(same - tracks.begin()) : 0;
    if (same == tracks.end())
        key_.reset();
    tracks_ = std::move(tracks);
    selected_.keepWithin(tracks_, workspace_);
    setMinimumHeight(int(tracks_.size()) * rowHeight);
    update();
}

double TrackView::xOf(double hour) const {
    return strip_.xOf(hour) + mapFromGlobal(strip_.mapToGlobal(QPoint())).x();
}

QRectF TrackView::laneOf(std::size_t row) const {
    return {xOf(0), double(row) * rowHeight + 2, xOf(hoursPerDay) - xOf(0), rowHeight - 4};
}

std::optional<Switching> TrackView::switchingIn(const Track& track) const {
    Schedule schedule = scheduleOf(*workspace_.content().object(track.address.id), track.address);
    schedule.staggerHours = 0.0;
    return switchingOf(schedule, sceneId, workspace_.document.scene().environment.moments, 0);
}

std::optional<bool> TrackView::heldIn(const Track& track) const {
    const Object& object = *workspace_.content().object(track.address.id);
    // Copies stand in many places, and each goes by its own zone.
    if (selectorOf(object) != nullptr || !switchingIn(track))
        return std::nullopt;
    Instant now = workspace_.now();
    std::vector<LocalTime> zones;
    forEachShown(workspace_.document.scene(), [&](const Object& other, const Layer& layer) {
        if (const auto* zone = std::get_if<Zone>(&other))
            zones.emplace_back().follow(*zone, workspace_.shiftOf(layer.id), now.hour);
    });
    now.zones = zones;
    now.isIndoors = workspace_.document.scene().environment.sky.isIndoors;
    const std::optional<Rect> extent = extentOf(workspace_, object);
    const std::optional<double> level =
        extent ? now.levelHeldAt(scheduleOf(object, track.address),
                                 extent->centre() + workspace_.shiftOf(track.address.id))
               : std::nullopt;
    return level ? std::optional(*level > 0) : std::nullopt;
}

QString TrackView::readingOf(const Track& track) const {
    if (track.property == nullptr) {
        if (const std::optional<bool> held = heldIn(track))
            return *held ? tr("On in its zone") : tr("Off in its zone");
        const std::optional<Switching> on = switchingIn(track);
        return on ? clockText(on->on) + " – " + clockText(on->off) : tr("All day");
    }
    const Binding binding = track.bindingIn(workspace_);
    if (track.property->kind == Kind::Color)
        return toQt(formatColor(binding.valueNow<Color>()));
    if (track.property->kind == Kind::Point)
        return QString("%1, %2")
            .arg(rounded(binding.valueNow<Vec2>().x, 10))
            .arg(rounded(binding.valueNow<Vec2>().y, 10));
    return QString::number(rounded(binding.valueNow<double>(), 100)) + ' ' +
           toQt(track.property->unit);
}

void TrackView::paintEvent(QPaintEvent* event) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (std::size_t row = 0; row < tracks_.size(); ++row) {
        const Track& track = tracks_[row];
        const QRectF lane = laneOf(row);
        const QRectF whole(0, lane.top() - 2, width(), rowHeight);
        if (!whole.intersects(event->rect()))
            continue;
        if (row == row_ && hasFocus())
            painter.fillRect(whole, palette().alternateBase());
        const auto write = [&](double left, double right, const QString& text) {
            painter.drawText(QRectF(left, lane.top(), right - left, lane.height()),
                             Qt::AlignVCenter,
                             fontMetrics().elidedText(text, Qt::ElideRight, int(right - left)));
        };
        const bool isSky = track.address.id == sceneId && workspace_.selection.current() != sceneId;
        painter.setPen(palette().color(isSky ? QPalette::PlaceholderText : QPalette::WindowText));
        if (track.property != nullptr && track.bindingIn(workspace_).stateChange() != nullptr)
            painter.setPen(stateColor());
        write(10, lane.left() - 8, track.label());
        painter.setPen(palette().color(QPalette::PlaceholderText));
        write(lane.right() + 18, width(), readingOf(track));
        if (track.property != nullptr) {
            paintValueLane(painter, lane, track.bindingIn(workspace_).value(),
                           hasFocus() ? selected_.hoursOn(track) : std::vector<double>(), palette(),
                           workspace_.states.cue() != nullptr);
        } else {
            painter.fillRect(lane, palette().base());
            paintScheduleLane(painter, lane, switchingIn(track), heldIn(track));
        }
    }
    if (box_) {
        painter.setPen(QPen(palette().color(QPalette::WindowText), 1, Qt::DotLine));
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(box_->normalized());
    }
    QColor playhead = palette().color(QPalette::WindowText);
    playhead.setAlpha(170);
    painter.fillRect(QRectF(xOf(workspace_.states.keyHour()) - 0.5, 0, 1, minimumHeight()),
                     playhead);
}

} // namespace duskline::editor
