#include "editor/timeline/time_bar.h"

#include "editor/timeline/day_strip.h"

#include <QComboBox>
#include <QHBoxLayout>
#include <QTimeEdit>
#include <QToolButton>

namespace duskline::editor {

TimeBar::TimeBar(Workspace& workspace, QAction* play, QWidget* parent) : QWidget(parent) {
    PreviewClock& clock = workspace.clock;

    auto* playButton = new QToolButton;
    playButton->setObjectName("playButton");
    playButton->setDefaultAction(play);
    playButton->setIconSize({22, 22});

    auto* time = new QTimeEdit;
    time->setObjectName("clock");
    time->setAccessibleName(tr("Time of day"));
    time->setDisplayFormat("HH:mm");
    time->setWrapping(true);
    time->setButtonSymbols(QAbstractSpinBox::NoButtons);
    time->setAlignment(Qt::AlignCenter);
    QFont large = time->font();
    large.setPointSizeF(large.pointSizeF() * 1.35);
    time->setFont(large);
    const auto showHour = [time, &clock] {
        const QSignalBlocker quiet(time);
        const QTime now = QTime(0, 0).addSecs(int(std::lround(clock.hour() * 60)) * 60);
        if (now != time->time())
            time->setTime(now);
    };
    showHour();
    connect(&clock, &PreviewClock::moved, time, showHour);
    connect(time, &QTimeEdit::timeChanged, &clock,
            [&clock](QTime typed) { clock.setHour(typed.hour() + typed.minute() / 60.0); });

    auto* speed = new QComboBox;
    speed->setObjectName("speed");
    speed->setAccessibleName(tr("Speed of play"));
    speed->setToolTip(tr("How fast the day passes while playing"));
    speed->addItem(tr("Day in 10 s"), 10);
    speed->addItem(tr("Day in 30 s"), 30);
    speed->addItem(tr("Day in 2 min"), 120);
    speed->addItem(tr("Day in 10 min"), 600);
    speed->addItem(tr("Hold the hour"), 0);
    connect(speed, &QComboBox::currentIndexChanged, &clock,
            [speed, &clock] { clock.setDayLength(speed->currentData().toDouble()); });
    speed->setCurrentIndex(1);

    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(8, 4, 8, 0);
    row->addWidget(playButton);
    row->addWidget(time);
    row->addWidget(new DayStrip(workspace), 1);
    row->addWidget(speed);
}

} // namespace duskline::editor
