#pragma once

#include "editor/document/qt_values.h"

namespace duskline::editor {

/// What "Light this level" calls a new layer, occluder or preset, in the user's language.
inline std::string lightingName(std::string_view name) {
    return (name == "Lighting"    ? QCoreApplication::translate("Commands", "Lighting")
            : name == "Walls"     ? QCoreApplication::translate("Commands", "Walls")
            : name == "Ground"    ? QCoreApplication::translate("Commands", "Ground")
            : name == "Platforms" ? QCoreApplication::translate("Commands", "Platforms")
                                  : tableText(name))
        .toStdString();
}

} // namespace duskline::editor
