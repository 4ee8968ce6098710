#pragma once

#include "editor/document/workspace.h"

#include <QWidget>

namespace duskline::editor {

class DayStrip;

/// The preview's clock, with the day strip that scrubs it.
class TimeBar : public QWidget {
    Q_OBJECT

public:
    TimeBar(Workspace& workspace, QAction* play, QAction* showTracks);

    [[nodiscard]] const DayStrip& strip() const { return *strip_; }

private:
    DayStrip* strip_;
};

/// Takes the preview to the next named moment, or the one before.
void stepToMoment(Workspace& workspace, bool forwards);

} // namespace duskline::editor
