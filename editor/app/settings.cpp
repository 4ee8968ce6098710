#include "editor/app/settings.h"

#include <QFileInfo>

namespace duskline::editor {

QString recoveryFolder() {
    return QFileInfo(userSettings().fileName()).path() + "/recovery";
}

QStringList recentFiles() {
    QStringList files = userSettings().value("recent").toStringList();
    files.removeIf([](const QString& file) { return !QFileInfo::exists(file); });
    return files;
}

void rememberFile(const QString& file) {
    constexpr qsizetype most = 10;
    const QString absolute = QFileInfo(file).absoluteFilePath();
    QStringList files = recentFiles();
    files.removeAll(absolute);
    files.prepend(absolute);
    userSettings().setValue("recent", files.mid(0, most));
}

} // namespace duskline::editor
