#include "scene/file/scene_paths.h"

#include "base/file_system.h"
#include "base/files.h"
#include "scene/model/effects.h"

#include <algorithm>

namespace duskline {

namespace fs = std::filesystem;

const std::string& ScenePaths::toAbsolute(const std::string& written) {
    if (written.starts_with(builtInPrefix))
        return written;
    const auto [entry, isNew] = absolute_.try_emplace(written);
    if (isNew) {
        std::string portable = written;
        std::replace(portable.begin(), portable.end(), '\\', '/');
        entry->second = toUtf8((folder_ / pathFromUtf8(portable)).lexically_normal());
    }
    return entry->second;
}

const std::string& ScenePaths::toWritten(const std::string& absolute) {
    if (absolute.starts_with(builtInPrefix))
        return absolute;
    const auto [entry, isNew] = written_.try_emplace(absolute);
    if (isNew)
        entry->second = toUtf8(relativeToScene(pathFromUtf8(absolute)));
    return entry->second;
}

// The path climbs to the nearest folder that holds both files, even if `file` reaches that folder
// through a symbolic link. Links below it stay as the designer named them.
fs::path ScenePaths::relativeToScene(const fs::path& file) const {
    for (fs::path shared = file.parent_path(); shared.has_relative_path();
         shared = shared.parent_path()) {
        std::error_code error;
        const fs::path real = realPathOf(shared, error);
        const bool holdsScene =
            !error &&
            std::mismatch(real.begin(), real.end(), folder_.begin(), folder_.end()).first ==
                real.end();
        if (holdsScene)
            return (real / file.lexically_relative(shared)).lexically_relative(folder_);
    }
    const fs::path relative = file.lexically_relative(folder_);
    return relative.empty() ? file : relative; // Empty when it is on another drive.
}

} // namespace duskline
