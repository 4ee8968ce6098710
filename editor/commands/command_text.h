#pragma once

#include <QCoreApplication>

namespace duskline::editor {

/// Translates the names of undo steps.
class CommandText {
    Q_DECLARE_TR_FUNCTIONS(Commands)
};

} // namespace duskline::editor
