#pragma once

#include "image/picture.h"
#include "scene/model.h"
#include "scene/problems.h"

#include <unordered_map>

namespace duskline {

/// The files that a scene names, read once each.
class Assets {
public:
    /// Reads what `scene` names and is not here yet. A file that cannot be read is remembered
    /// with its cause.
    void loadFor(const Scene& scene);
    /// Returns why the picture cannot be read, or nothing.
    const std::string& load(const std::string& path);
    /// Forgets a file, so that it is read again.
    void forget(const std::string& path) { pictures_.erase(path); }

    /// Null if it has not been loaded, or could not be.
    [[nodiscard]] const Picture* picture(const std::string& path) const;

    /// One error for each file of `scene` that could not be read.
    [[nodiscard]] std::vector<Problem> problems(const Scene& scene) const;

private:
    struct Entry {
        std::shared_ptr<const Picture> picture;
        std::string error;
    };

    std::unordered_map<std::string, Entry> pictures_;
};

} // namespace duskline
