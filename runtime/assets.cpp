#include "runtime/assets.h"

#include "base/files.h"
#include "scene/index.h"
#include "scene/walk.h"

#include <duskline/error.h>

#include <unordered_set>

namespace duskline {

void Assets::loadFor(const Scene& scene) {
    forEachImagePath(scene, [&](Id, ConstRecord, const Property&, const std::string& path) {
        if (!pictures_.contains(path))
            reload(path);
    });
}

std::string Assets::reload(const std::string& path) {
    Entry& entry = pictures_[path];
    try {
        entry = {std::make_shared<Picture>(loadImage(pathFromUtf8(path)), path), {}};
    } catch (const Error& error) {
        entry.error = error.what();
    }
    return entry.error;
}

const Picture* Assets::picture(const std::string& path) const {
    const auto entry = pictures_.find(path);
    return entry == pictures_.end() ? nullptr : entry->second.picture.get();
}

std::vector<Problem> Assets::problems(const Scene& scene) const {
    std::vector<Problem> found;
    std::unordered_set<std::string> reported;
    std::optional<SceneIndex> index;
    forEachImagePath(scene, [&](Id owner, ConstRecord, const Property&, const std::string& path) {
        const auto entry = pictures_.find(path);
        if (entry == pictures_.end() || entry->second.picture || !reported.insert(path).second)
            return;
        if (!index)
            index.emplace(scene);
        const Place place = *index->find(owner);
        found.push_back({Problem::Severity::Error, owner,
                         describe(scene.layers[place.layer].objects[*place.object]) + ": " +
                             entry->second.error});
    });
    return found;
}

std::vector<Problem> allProblems(const Scene& scene, const Assets& assets) {
    std::vector<Problem> problems = assets.problems(scene);
    for (Problem& problem : findProblems(scene))
        problems.push_back(std::move(problem));
    return problems;
}

} // namespace duskline
