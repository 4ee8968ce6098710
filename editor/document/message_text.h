#pragma once

#include <QString>

namespace duskline::editor {

/// A problem or an error from the Qt-free code, in the user's language as far as its parts are
/// known.
QString messageText(const QString& english);

} // namespace duskline::editor
