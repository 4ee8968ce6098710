#pragma once

#include "image/picture.h"

#include <QPixmap>

namespace duskline::editor {

/// A picture's painted part, fitted into a square. Small ones are enlarged with crisp pixels.
QPixmap thumbnailOf(const Picture& picture, int side);

} // namespace duskline::editor
