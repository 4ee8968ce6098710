#pragma once

#include <QColorDialog>
#include <QCoreApplication>

namespace duskline::editor {

/// Qt's own dialog, since not every platform's reports the colour while it is being chosen, with a
/// slider for colour temperature.
class ColorPicker : public QColorDialog {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    ColorPicker(const QColor& start, bool translucent, QWidget* parent);
};

} // namespace duskline::editor
