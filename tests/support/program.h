#pragma once

#include <QProcess>

namespace duskline::test {

struct Outcome {
    int status = -1; ///< -1 for a crash.
    QString out;
    QString error;
};

/// Runs one of the built programs with no display.
inline Outcome run(const QString& program, const QStringList& arguments) {
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.remove("DISPLAY");
    environment.remove("WAYLAND_DISPLAY");
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(DUSKLINE_BIN_DIR "/" + program, arguments,
                  QIODevice::ReadWrite | QIODevice::Text);
    const bool exited = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit;
    return {exited ? process.exitCode() : -1, process.readAllStandardOutput(),
            process.readAllStandardError()};
}

} // namespace duskline::test
