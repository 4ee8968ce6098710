#pragma once

#include "editor/timeline/key_selection.h"
#include "scene/timing.h"

#include <QWidget>

namespace duskline::editor {

class DayStrip;

/// The tracks of the selection and of the sky, under the day strip and in line with it.
class TrackView : public QWidget {
    Q_OBJECT

public:
    TrackView(Workspace& workspace, const DayStrip& strip);

    static constexpr int rowHeight = 24;

signals:
    void rowChosen(int y);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    struct Drag {
        Gesture gesture = Gesture::Single;
        std::function<void(double hour, Qt::KeyboardModifiers)> follow;
        double pressedX = 0;
        bool hasMoved = false;
        std::function<void()> click{}; ///< For a release with no move.
    };

    void rebuild();
    [[nodiscard]] QRectF laneOf(std::size_t row) const;
    [[nodiscard]] double xOf(double hour) const;
    /// In steps of five minutes, or that of a moment which is near.
    [[nodiscard]] double hourAt(double x) const;
    [[nodiscard]] std::optional<double> keyAt(const Track& track, double x) const;
    [[nodiscard]] std::optional<Switching> switchingIn(const Track& track) const;
    /// Whether a zone has it on or off at present, whatever its hours.
    [[nodiscard]] std::optional<bool> heldIn(const Track& track) const;
    [[nodiscard]] QString readingOf(const Track& track) const;
    /// Chooses the track, and the key, at a point. Null below the last.
    const Track* choose(QPointF point);
    void chooseKey(std::optional<double> hour);
    /// How far keys at these hours can move. A cue's stop at its ends, where a day's go round.
    [[nodiscard]] double allowedShift(const std::vector<double>& hours, double by) const;
    void dragKey(const Track& track, double hour);
    /// Ctrl and a click or a box.
    void extendSelection(QPointF point);
    void selectKeysIn(const QRectF& box);
    void dragSelection(double hour);
    void dragSchedule(const Track& track, double x);
    void setSchedule(const Track& track, const DayTime& on, const DayTime& off);
    void stepToKey(const Track& track, bool forwards);
    void addKey(const Track& track, double hour);
    void removeKeys();
    void copyKey(const Track& track);
    void pasteKey(const Track& track, double hour);

    Workspace& workspace_;
    const DayStrip& strip_;
    std::vector<Track> tracks_;
    std::size_t row_ = 0;
    std::optional<double> key_; ///< The hour of the chosen key, which is in that row.
    KeySelection selected_;     ///< The chosen key is among them.
    std::optional<QRectF> box_; ///< That is being dragged out, from its top left.
    std::optional<Drag> drag_;
    std::optional<std::pair<Value, double>> copied_; ///< A whole track, and the hour of the key.
};

} // namespace duskline::editor
