#pragma once

#include "tests/package/commands.h"

#include <QDir>
#include <QRegularExpression>

#include <stdexcept>

namespace duskline::test {

/// The median frame time that a script prints. `project` is taken from tests/benchmarks, and
/// `home` takes Godot's own files.
inline double godotTime(const QString& program, const QString& project, const QString& home,
                        const QStringList& scriptAndArguments) {
    const QString said = outputOf(
        "env",
        QStringList{"XDG_DATA_HOME=" + home, "XDG_CONFIG_HOME=" + home, "XDG_CACHE_HOME=" + home,
                    "vblank_mode=0", "timeout", "300", program, "--path",
                    QDir(DUSKLINE_SOURCE_DIR "/tests/benchmarks").filePath(project),
                    "--audio-driver", "Dummy", "--position", "0,0", "--fixed-fps", "60", "-s"} +
            scriptAndArguments);
    const QRegularExpressionMatch time = QRegularExpression("ms_per_frame=([0-9.]+)").match(said);
    if (!time.hasMatch())
        throw std::runtime_error("Godot gave no time: " + said.toStdString());
    return time.captured(1).toDouble();
}

} // namespace duskline::test
