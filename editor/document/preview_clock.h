#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

#include <optional>

namespace duskline::editor {

/// The hour and time that the editor shows. It is no part of the document.
class PreviewClock : public QObject {
    Q_OBJECT

public:
    /// It may run through midnight.
    struct Span {
        double from = 0;
        double to = 0;
    };

    PreviewClock();

    [[nodiscard]] double hour() const { return hour_; }
    [[nodiscard]] double time() const { return time_; }
    [[nodiscard]] bool isPlaying() const { return ticker_.isActive(); }
    /// Whether playing moves the hour, and not only the effects.
    [[nodiscard]] bool isHourRunning() const {
        return isPlaying() && dayLength_ > 0 && !isHourHeld_;
    }

    void setHour(double hour);
    void setPlaying(bool playing);
    /// In seconds. With 0, playing holds the hour.
    void setDayLength(double seconds) { dayLength_ = seconds; }
    /// The same while a cue is shown, whatever the length.
    void setHourHeld(bool held) { isHourHeld_ = held; }
    /// Playing stays within it.
    [[nodiscard]] const std::optional<Span>& loop() const { return loop_; }
    void setLoop(std::optional<Span> span);
    void restart(double hour);

signals:
    void aboutToTick();
    void moved();
    void loopChanged();
    void playingChanged(bool playing);

private:
    void tick();

    double hour_ = 0;
    double time_ = 0;
    double dayLength_ = 0;
    bool isHourHeld_ = false;
    std::optional<Span> loop_;
    QTimer ticker_;
    QElapsedTimer sinceTick_;
};

} // namespace duskline::editor
