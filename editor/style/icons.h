#pragma once

#include <QColor>
#include <QIcon>

namespace duskline::editor {

/// An icon from resources/icons, sharp at any size. With no colour it follows the host's palette.
QIcon icon(const QString& name, const QColor& color = {});

/// The colour of keys and of the selection's handles.
inline QColor accentColor() {
    return {255, 176, 66};
}

inline QColor twistColor() {
    return {110, 220, 255};
}

} // namespace duskline::editor
