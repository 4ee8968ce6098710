#pragma once

#include "scene/model.h"

#include <QIcon>

namespace duskline::editor {

/// The light on a paved floor at night, scaled to fit.
QIcon thumbnailOf(const Light& light, QSize size, double density);

} // namespace duskline::editor
