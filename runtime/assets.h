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
    /// Reads a picture afresh, and returns why that failed, or nothing. A failure keeps the
    /// picture that was read before.
    std::string reload(const std::string& path);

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

/// What "duskline check" and the editor report: errors first.
std::vector<Problem> allProblems(const Scene& scene, const Assets& assets);

} // namespace duskline
