#pragma once

#include "base/message.h"

#include <QString>

namespace duskline::editor {

/// In the user's language.
QString messageText(const Message& message);

} // namespace duskline::editor
