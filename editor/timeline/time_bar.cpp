#include "editor/timeline/time_bar.h"

#include "editor/document/qt_values.h"
#include "editor/style/metrics.h"
#include "editor/timeline/day_strip.h"

#include "editor/style/widgets.h"
#include <QComboBox>
#include <QHBoxLayout>
#include <QMenu>
#include <QTimeEdit>
#include <QToolButton>

namespace duskline::editor {

namespace {

void fillMoments(QMenu& menu, Workspace& workspace) {
    PreviewClock& clock = workspace.clock;
    const Moments& moments = workspace.document.scene().environment.moments;
    std::multimap<double, QString> byHour{{0, TimeBar::tr("midnight")}, {12, TimeBar::tr("noon")}};
    for (const auto& [name, hour] : moments)
        byHour.emplace(hour, asMenuText(tableText(name)));
    menu.clear();
    for (const auto& entry : byHour)
        menu.addAction(entry.second + '\t' + clockText(entry.first), &clock,
                       [&clock, hour = entry.first] { clock.setHour(hour); });
    menu.addSeparator();
    const auto addLoop = [&](const QString& text, double from, double to) {
        menu.addAction(text, &clock, [&clock, from, to] {
            clock.setLoop({{wrap(from, hoursPerDay), wrap(to, hoursPerDay)}});
            clock.setHour(from);
            clock.setPlaying(true);
        });
    };
    const double dawn = moments.at("dawn");
    const double dusk = moments.at("dusk");
    addLoop(TimeBar::tr("Loop the dawn"), dawn - 2, dawn + 2);
    addLoop(TimeBar::tr("Loop the dusk"), dusk - 2, dusk + 2);
    addLoop(TimeBar::tr("Loop the night"), dusk, dawn);
    menu.addAction(TimeBar::tr("Stop looping"), &clock, [&clock] { clock.setLoop({}); })
        ->setEnabled(clock.loop().has_value());
}

QToolButton* makeMomentsButton(Workspace& workspace) {
    QToolButton* button =
        iconButton("flag", TimeBar::tr("Go to a moment, or loop a part of the day"));
    auto* menu = new QMenu(button);
    button->setObjectName("goTo");
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    QObject::connect(menu, &QMenu::aboutToShow, menu,
                     [menu, &workspace] { fillMoments(*menu, workspace); });
    return button;
}

} // namespace

void stepToMoment(Workspace& workspace, bool forwards) {
    const auto next = *std::ranges::min_element(
        workspace.document.scene().environment.moments, {}, [&](const auto& moment) {
            return wrap((moment.second - workspace.clock.hour()) * (forwards ? 1 : -1) - 0.01,
                        hoursPerDay);
        });
    workspace.clock.setHour(next.second);
}

TimeBar::TimeBar(Workspace& workspace, QAction* play, QAction* showTracks)
    : strip_(new DayStrip(workspace)) {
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
    time->setFont(scaledFont(time->font(), 1.35));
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

    auto* tracks = new QToolButton;
    tracks->setDefaultAction(showTracks);
    tracks->setAutoRaise(true);

    auto* row = new QHBoxLayout(this);
    row->setSpacing(4);
    row->setContentsMargins(8, 4, 8, 0);
    row->addWidget(playButton);
    row->addWidget(time);
    row->addWidget(makeMomentsButton(workspace));
    row->addWidget(strip_, 1);
    row->addWidget(speed);
    row->addWidget(tracks);
}

} // namespace duskline::editor
