#pragma once

#include <QElapsedTimer>
#include <QObject>
#include <QTimer>

namespace duskline::editor {

/// The hour and time that the editor shows. It is no part of the document.
class PreviewClock : public QObject {
    Q_OBJECT

public:
    PreviewClock();

    [[nodiscard]] double hour() const { return hour_; }
    [[nodiscard]] double time() const { return time_; }
    [[nodiscard]] bool isPlaying() const { return ticker_.isActive(); }
    /// Whether playing moves the hour, and not only the effects.
    [[nodiscard]] bool isHourRunning() const { return isPlaying() && dayLength_ > 0; }

    void setHour(double hour);
    void setPlaying(bool playing);
    /// In seconds. With 0, playing holds the hour.
    void setDayLength(double seconds) { dayLength_ = seconds; }
    void restart(double hour);

signals:
    void moved();
    void playingChanged(bool playing);

private:
    void tick();

    double hour_ = 0;
    double time_ = 0;
    double dayLength_ = 0;
    QTimer ticker_;
    QElapsedTimer sinceTick_;
};

} // namespace duskline::editor
