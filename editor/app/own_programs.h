#pragma once

#include <QCoreApplication>
#include <QFileInfo>
#include <QStandardPaths>

namespace duskline::editor {

/// Beside the running program or, in another host, wherever the system finds it. Empty if nowhere.
inline QString findOwnProgram(const QString& name) {
    const QString beside =
        QStandardPaths::findExecutable(name, {QCoreApplication::applicationDirPath()});
    return QFileInfo(beside.isEmpty() ? QStandardPaths::findExecutable(name) : beside)
        .canonicalFilePath();
}

} // namespace duskline::editor
