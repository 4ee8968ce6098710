#pragma once

#include <QColor>
#include <QIcon>

namespace duskline::editor {

/// An icon from resources/icons, in one colour. With none it follows the host's palette.
QIcon icon(const QString& name, const QColor& color = {});

/// The colour of keys and of the selection's handles.
inline QColor accentColor() {
    return {255, 176, 66};
}

inline QColor errorColor() {
    return {255, 96, 96};
}

/// For the dark edges and labels that keep marks readable on any art.
constexpr QColor inkColor(int alpha = 255) {
    return {14, 15, 22, alpha};
}

/// What lies round the level.
constexpr QColor outsideColor(int alpha = 255) {
    return {20, 21, 27, alpha};
}

/// Marks what belongs to the state that is being edited.
inline QColor stateColor() {
    return {64, 208, 176};
}

/// Marks what comes from a project.
inline QColor projectColor() {
    return {130, 170, 255};
}

inline QColor twistColor() {
    return {110, 220, 255};
}

} // namespace duskline::editor
