#pragma once

#include "base/text.h"

namespace duskline {

/// After the name of an Aseprite file, it stands for all its frames on a grid, and not the first.
constexpr std::string_view allFramesSuffix = "#frames";

/// The file that the path of an image names.
inline std::string fileOfImage(std::string_view path) {
    return std::string(path.substr(
        0, path.size() - (path.ends_with(allFramesSuffix) ? allFramesSuffix.size() : 0)));
}

inline bool isAsepritePath(std::string_view path) {
    const std::string_view ending = path.substr(std::min(path.rfind('.'), path.size()));
    return equalIgnoringAsciiCase(fileOfImage(ending), ".aseprite") ||
           equalIgnoringAsciiCase(fileOfImage(ending), ".ase");
}

} // namespace duskline
