#pragma once

#include <QFile>
#include <QProcess>
#include <QRegularExpression>

namespace duskline::test {

/// What a program prints, after "failed: " if it does not succeed.
inline QString outputOf(const QString& program, const QStringList& arguments,
                        const QString& folder = {}) {
    QProcess process;
    process.setProcessChannelMode(QProcess::MergedChannels);
    process.setWorkingDirectory(folder);
    process.start(program, arguments);
    const bool good = process.waitForFinished(-1) && process.exitStatus() == QProcess::NormalExit &&
                      process.exitCode() == 0;
    return (good ? "" : "failed: ") + QString::fromUtf8(process.readAll());
}

/// Empty on success.
inline QString failureOf(const QString& program, const QStringList& arguments,
                         const QString& folder = {}) {
    const QString output = outputOf(program, arguments, folder);
    return output.startsWith("failed: ") ? output : QString();
}

/// The code blocks of a language on a page of the manual.
inline QStringList codeIn(const QString& page, const QString& language) {
    QFile file(DUSKLINE_SOURCE_DIR "/" + page);
    file.open(QIODevice::ReadOnly);
    QStringList blocks;
    for (const auto& match :
         QRegularExpression("```" + language + "\n([^`]*)```").globalMatch(file.readAll()))
        blocks << match.captured(1);
    return blocks;
}

} // namespace duskline::test
