#include "editor/document/preview_clock.h"

#include "editor/document/qt_values.h"
#include "scene/animated.h"

namespace duskline::editor {

PreviewClock::PreviewClock() {
    ticker_.setInterval(16);
    ticker_.setTimerType(Qt::PreciseTimer);
    connect(&ticker_, &QTimer::timeout, this, &PreviewClock::tick);
}

// Keys are set at this hour, so it is kept to three decimals, which still tell minutes apart.
void PreviewClock::setHour(double hour) {
    if (!std::isfinite(hour))
        return;
    hour_ = wrap(rounded(wrap(hour, hoursPerDay), 1000), hoursPerDay);
    emit moved();
}

void PreviewClock::setPlaying(bool playing) {
    if (playing == isPlaying())
        return;
    if (playing) {
        sinceTick_.start();
        ticker_.start();
    } else {
        ticker_.stop();
        setHour(rounded(hour_, 60));
    }
    emit playingChanged(playing);
}

void PreviewClock::setLoop(std::optional<Span> span) {
    loop_ = span && wrap(span->to - span->from, hoursPerDay) > 0 ? span : std::nullopt;
    emit loopChanged();
}

void PreviewClock::restart(double hour) {
    setLoop({});
    setPlaying(false);
    time_ = 0;
    hour_ = hour;
    emit moved();
}

void PreviewClock::tick() {
    const double seconds = double(sinceTick_.restart()) / 1000;
    emit aboutToTick();
    time_ += seconds;
    if (isHourRunning())
        hour_ = wrap(hour_ + seconds / dayLength_ * hoursPerDay, hoursPerDay);
    if (isHourRunning() && loop_ &&
        wrap(hour_ - loop_->from, hoursPerDay) > wrap(loop_->to - loop_->from, hoursPerDay))
        hour_ = loop_->from;
    emit moved();
}

} // namespace duskline::editor
