#pragma once

#include <QProcess>

namespace duskline::editor {

/// Has the system end each run of `process` when the editor ends, also if that is killed.
void tieToEditor(QProcess& process);

} // namespace duskline::editor
