#pragma once

#include <QSettings>

namespace duskline::editor {

/// What the editor remembers for a user, in any host.
inline QSettings userSettings() {
    return {QSettings::IniFormat, QSettings::UserScope, "Duskline", "editor"};
}

/// Where unsaved work is kept.
QString recoveryFolder();
/// Scenes and maps that are still there, the latest first.
QStringList recentFiles();
void rememberFile(const QString& file);

} // namespace duskline::editor
