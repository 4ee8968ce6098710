#include "editor/document/qt_values.h"
#include "editor/timeline/key_menu.h"
#include "editor/timeline/track_view.h"

#include <QMenu>
#include <QMouseEvent>

// What the mouse and the keys do in a TrackView.
namespace duskline::editor {

namespace {

constexpr double stepsPerHour = 12;
constexpr double grip = 7; // Pixels.

/// A moment's name where one stands, so that the schedule goes on following it.
DayTime timeAt(double hour, const Moments& moments) {
    hour = rounded(wrap(hour, hoursPerDay), 1000);
    for (const auto& [name, own] : moments)
        if (std::abs(own - hour) < 1e-3)
            return name;
    return hour;
}

} // namespace

double TrackView::hourAt(double x) const {
    const double share = (x - xOf(0)) / (xOf(hoursPerDay) - xOf(0));
    if (const StatePreview& states = workspace_.states; states.cue() != nullptr)
        return states.hourOf(rounded(states.secondOf(share * hoursPerDay), 20));
    for (const auto& [name, hour] : workspace_.document.scene().environment.moments)
        if (std::abs(xOf(hour) - x) < 4)
            return hour;
    return rounded(std::clamp(rounded(share * hoursPerDay, stepsPerHour), 0.0, hoursPerDay), 1000);
}

std::optional<double> TrackView::keyAt(const Track& track, double x) const {
    std::optional<double> nearest;
    double reach = grip;
    for (const double hour : keyHoursOf(track.bindingIn(workspace_).value())) {
        if (const double distance = std::abs(xOf(hour) - x); distance <= reach) {
            reach = distance;
            nearest = hour;
        }
    }
    return nearest;
}

const Track* TrackView::choose(QPointF point) {
    const auto row = std::size_t(std::max(point.y(), 0.0) / rowHeight);
    if (row >= tracks_.size())
        return nullptr;
    workspace_.holdHour();
    row_ = row;
    const auto key =
        tracks_[row].property != nullptr ? keyAt(tracks_[row], point.x()) : std::nullopt;
    const KeySelection before = selected_;
    chooseKey(key);
    if (key && std::ranges::count(before.hoursOn(tracks_[row]), *key) > 0)
        selected_ = before;
    return &tracks_[row];
}

// The preview goes to a key, so that the inspector shows it and edits it.
void TrackView::chooseKey(std::optional<double> hour) {
    key_ = hour;
    selected_.clear();
    if (hour) {
        selected_.set(tracks_[row_], *hour, true);
        workspace_.states.setKeyHour(*hour);
    }
    update();
}

double TrackView::allowedShift(const std::vector<double>& hours, double by) const {
    const State* cue = workspace_.states.cue();
    if (cue == nullptr || hours.empty())
        return by;
    const auto [first, last] = std::ranges::minmax(hours);
    return std::clamp(by, -first, std::max(workspace_.states.hourOf(cue->length) - last, 0.0));
}

void TrackView::dragKey(const Track& track, double hour) {
    Binding binding = track.bindingIn(workspace_);
    const Gesture gesture = binding.gesture();
    drag_ = Drag{gesture, [this, binding, hour, start = binding.value()](
                              double to, Qt::KeyboardModifiers modifiers) mutable {
                     binding.set(modifiers.testFlag(Qt::ShiftModifier)
                                     ? withKeysShifted(start, keyHoursOf(start),
                                                       allowedShift(keyHoursOf(start), to - hour))
                                 : modifiers.testFlag(Qt::AltModifier)
                                     ? withKeyCopied(start, start, hour, to)
                                     : withKeyMoved(start, hour, to));
                     chooseKey(to);
                 }};
}

void TrackView::dragSelection(double hour) {
    const Gesture gesture = workspace_.document.newGesture();
    drag_ = Drag{gesture, [this, hour, all = selected_.allHours(),
                           move = selected_.mover(workspace_, gesture)](
                              double to, Qt::KeyboardModifiers modifiers) {
                     const double by = allowedShift(all, to - hour);
                     move(by, modifiers.testFlag(Qt::AltModifier));
                     key_ = shiftedHour(hour, by);
                     workspace_.states.setKeyHour(*key_);
                 }};
    drag_->click = [this, hour] { chooseKey(hour); };
}

void TrackView::extendSelection(QPointF point) {
    const auto row = std::size_t(std::max(point.y(), 0.0) / rowHeight);
    const auto key = row < tracks_.size() && tracks_[row].property != nullptr
                         ? keyAt(tracks_[row], point.x())
                         : std::nullopt;
    workspace_.holdHour();
    if (key) {
        const bool isAdded = std::ranges::count(selected_.hoursOn(tracks_[row]), *key) == 0;
        selected_.set(tracks_[row], *key, isAdded);
        row_ = row;
        key_ = isAdded ? key : std::nullopt;
    } else {
        box_ = QRectF(point, point);
    }
    update();
}

void TrackView::selectKeysIn(const QRectF& box) {
    for (std::size_t row = 0; row < tracks_.size(); ++row) {
        const Track& track = tracks_[row];
        if (track.property == nullptr || box.bottom() < laneOf(row).top() ||
            box.top() > laneOf(row).bottom())
            continue;
        for (const double hour : keyHoursOf(track.bindingIn(workspace_).value())) {
            if (box.left() <= xOf(hour) && xOf(hour) <= box.right()) {
                selected_.set(track, hour, true);
                row_ = row;
                key_ = hour;
            }
        }
    }
    update();
}

void TrackView::setSchedule(const Track& track, const DayTime& on, const DayTime& off) {
    workspace_.document.edit(tr("Change schedule"), {SetValue{track.address, "schedule.on", on},
                                                     SetValue{track.address, "schedule.off", off}});
}

void TrackView::dragSchedule(const Track& track, double x) {
    const std::optional<Switching> start = switchingIn(track);
    const double pressed = hourAt(x);
    const Gesture gesture = workspace_.document.newGesture();
    const bool movesOn = start && std::abs(xOf(start->on) - x) <= grip;
    const bool movesOff = start && !movesOn && std::abs(xOf(start->off) - x) <= grip;
    const bool slides =
        start && wrap(pressed - start->on, hoursPerDay) < wrap(start->off - start->on, hoursPerDay);
    drag_ = Drag{
        gesture, [=, this](double to, Qt::KeyboardModifiers) {
            const Switching old = start.value_or(Switching());
            const Switching now = movesOn    ? Switching{to, old.off}
                                  : movesOff ? Switching{old.on, to}
                                  : slides
                                      ? Switching{old.on + to - pressed, old.off + to - pressed}
                                      : Switching{std::min(pressed, to), std::max(pressed, to)};
            const Moments& moments = workspace_.document.scene().environment.moments;
            Edits edits;
            if (!movesOff)
                edits.emplace_back(SetValue{track.address, "schedule.on", timeAt(now.on, moments)});
            if (!movesOn)
                edits.emplace_back(
                    SetValue{track.address, "schedule.off", timeAt(now.off, moments)});
            if (wrap(now.off - now.on, hoursPerDay) > 0)
                workspace_.document.edit(tr("Change schedule"), std::move(edits), gesture);
        }};
}

void TrackView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && event->modifiers().testFlag(Qt::ControlModifier))
        return extendSelection(event->position());
    const double x = event->position().x();
    const Track* track = event->button() == Qt::LeftButton ? choose(event->position()) : nullptr;
    if (track == nullptr || x < xOf(0) - grip || x > xOf(hoursPerDay) + grip)
        return;
    if (track->property == nullptr) {
        dragSchedule(*track, x);
    } else if (key_ && selected_.size() > 1) {
        dragSelection(*key_);
    } else if (key_) {
        dragKey(*track, *key_);
    } else {
        workspace_.states.setKeyHour(hourAt(x));
        drag_ = Drag{Gesture::Single, [this](double to, Qt::KeyboardModifiers) {
                         workspace_.states.setKeyHour(to);
                     }};
    }
    if (drag_)
        drag_->pressedX = x;
}

void TrackView::mouseMoveEvent(QMouseEvent* event) {
    if (box_) {
        box_->setBottomRight(event->position());
        update();
    }
    if (!drag_)
        return;
    drag_->hasMoved = drag_->hasMoved || std::abs(event->position().x() - drag_->pressedX) > 3;
    if (drag_->hasMoved)
        drag_->follow(hourAt(event->position().x()), event->modifiers());
}

void TrackView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (const std::optional<QRectF> box = std::exchange(box_, std::nullopt))
        selectKeysIn(box->normalized());
    if (const std::optional<Drag> ended = std::exchange(drag_, std::nullopt);
        ended && ended->click && !ended->hasMoved)
        ended->click();
}

void TrackView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->modifiers().testFlag(Qt::ControlModifier))
        return mousePressEvent(event);
    const Track* track = choose(event->position());
    if (track == nullptr || track->property == nullptr)
        return;
    if (!key_ && laneOf(row_).contains(event->position()))
        addKey(*track, hourAt(event->position().x()));
    else if (track->address.id == sceneId)
        workspace_.selection.set({}); // The inspector then shows the sky.
}

void TrackView::addKey(const Track& track, double hour) {
    track.bindingIn(workspace_).commitChange([&](const Value& old) {
        return withKeyAdded(old, hour, workspace_.states.cue() != nullptr);
    });
    chooseKey(hour);
}

void TrackView::removeKeys() {
    key_.reset();
    selected_.remove(workspace_);
}

void TrackView::copyKey(const Track& track) {
    if (key_)
        copied_ = {track.bindingIn(workspace_).value(), *key_};
}

void TrackView::pasteKey(const Track& track, double hour) {
    if (!copied_)
        return;
    track.bindingIn(workspace_).commitChange([&, key = *copied_](const Value& old) {
        return withKeyCopied(old, key.first, key.second, hour);
    });
    chooseKey(hour);
}

void TrackView::stepToKey(const Track& track, bool forwards) {
    const std::vector<double> hours = keyHoursOf(track.bindingIn(workspace_).value());
    if (hours.empty())
        return;
    chooseKey(std::ranges::min(hours, {}, [&](double hour) {
        return wrap((hour - workspace_.states.keyHour()) * (forwards ? 1 : -1) - 0.01, hoursPerDay);
    }));
}

// Here, these keys mean keys of the day, and not the selected objects.
bool TrackView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        const auto* key = static_cast<QKeyEvent*>(event);
        if (drag_ || key->key() == Qt::Key_Delete || key->key() == Qt::Key_Backspace ||
            key->matches(QKeySequence::Copy) || key->matches(QKeySequence::Cut) ||
            key->matches(QKeySequence::Paste) || key->matches(QKeySequence::SelectAll)) {
            event->accept();
            return true;
        }
    }
    return QWidget::event(event);
}

void TrackView::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const Track track = tracks_[row_];
    const double hour = workspace_.states.keyHour();
    if (drag_) {
        if (key == Qt::Key_Escape)
            workspace_.document.cancel(std::exchange(drag_, std::nullopt).value().gesture);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        row_ = (row_ + (key == Qt::Key_Down ? 1 : tracks_.size() - 1)) % tracks_.size();
        chooseKey({});
        emit rowChosen(int(laneOf(row_).center().y()));
    } else if (track.property == nullptr) {
        event->ignore();
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        if (!key_ || !event->modifiers().testFlag(Qt::ShiftModifier))
            return stepToKey(track, key == Qt::Key_Right);
        const double by =
            allowedShift(selected_.allHours(), (key == Qt::Key_Right ? 1 : -1) / stepsPerHour);
        selected_.mover(workspace_, workspace_.document.newGesture())(by, false);
        key_ = shiftedHour(*key_, by);
        workspace_.states.setKeyHour(*key_);
    } else if (event->matches(QKeySequence::SelectAll)) {
        selectKeysIn(laneOf(row_).adjusted(-1, 0, 1, 0));
    } else if (key == Qt::Key_Insert || key == Qt::Key_Return) {
        addKey(track, hour);
    } else if (event->matches(QKeySequence::Paste)) {
        pasteKey(track, hour);
    } else {
        const bool cuts = event->matches(QKeySequence::Cut);
        if (cuts || event->matches(QKeySequence::Copy))
            copyKey(track);
        if (cuts) // Only one key has been copied.
            chooseKey(key_);
        if (cuts || key == Qt::Key_Delete || key == Qt::Key_Backspace)
            removeKeys();
    }
}

void TrackView::contextMenuEvent(QContextMenuEvent* event) {
    const bool byMouse = event->reason() == QContextMenuEvent::Mouse;
    if (byMouse && choose(event->pos()) == nullptr)
        return;
    const Track track = tracks_[row_];
    const double hour =
        key_.value_or(byMouse ? hourAt(event->pos().x()) : workspace_.states.keyHour());
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    connect(&workspace_.document, &Document::interrupted, menu, &QMenu::close);
    if (track.property == nullptr) {
        menu->addAction(tr("On all day"), this, [=, this] { setSchedule(track, {}, {}); });
        menu->addAction(tr("On from dusk to dawn"), this,
                        [=, this] { setSchedule(track, "dusk", "dawn"); });
        menu->addAction(tr("On from dawn to dusk"), this,
                        [=, this] { setSchedule(track, "dawn", "dusk"); });
    } else {
        menu->addAction(tr("Add a key"), this, [=, this] { addKey(track, hour); })
            ->setEnabled(!key_);
        menu->addAction(tr("Copy the key"), this, [=, this] { copyKey(track); })
            ->setEnabled(key_.has_value());
        menu->addAction(tr("Paste a key"), this, [=, this] { pasteKey(track, hour); })
            ->setEnabled(copied_ && copied_->first.index() == track.property->defaultValue.index());
        menu->addAction(selected_.size() > 1 ? tr("Delete the keys") : tr("Delete the key"), this,
                        [this] { removeKeys(); })
            ->setEnabled(selected_.size() > 0);
        menu->addSeparator();
        addKeyChoices(*menu, track.bindingIn(workspace_), hour);
    }
    menu->popup(event->globalPos());
}

} // namespace duskline::editor
