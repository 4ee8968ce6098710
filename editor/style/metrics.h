#pragma once

#include <QWidget>

namespace duskline::editor {

/// The unit of the panels' widths. A font's own average counts its Chinese characters too.
inline int letterWidth(const QWidget& widget) {
    return widget.fontMetrics().horizontalAdvance('s');
}

inline QFont scaledFont(QFont font, double factor) {
    font.setPointSizeF(font.pointSizeF() * factor);
    return font;
}

} // namespace duskline::editor
