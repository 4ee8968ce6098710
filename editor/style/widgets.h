#pragma once

#include <QString>

class QToolButton;

namespace duskline::editor {

/// Qt guesses whether a text is HTML. This never lets it, since the text may hold a user's name.
QString plainToolTip(const QString& text);

/// A small flat button. `help` is its tooltip and its name for screen readers.
QToolButton* iconButton(const QString& iconName, const QString& help);

} // namespace duskline::editor
