#pragma once

#include <QString>

class QColor;
class QToolButton;
class QWidget;

namespace duskline::editor {

/// Qt guesses whether a text is HTML. This never lets it, since the text may hold a user's name.
QString plainToolTip(const QString& text);

/// A small flat button. `help` is its tooltip and its name for screen readers.
QToolButton* iconButton(const QString& iconName, const QString& help);

/// Paints the ground of a bar that says whose values are being edited: a wash, with a stripe.
void paintBanner(QWidget& bar, QColor color);

} // namespace duskline::editor
