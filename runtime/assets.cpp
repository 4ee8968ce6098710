#include "runtime/assets.h"

#include "base/files.h"
#include "scene/index.h"
#include "scene/walk.h"

#include <duskline/error.h>

#include <unordered_set>

namespace duskline {

void Assets::loadFor(const Scene& scene) {
    forEachImagePath(
        scene, [&](Id, ConstRecord, const Property&, const std::string& path) { load(path); });
}

const std::string& Assets::load(const std::string& path) {
    const auto [entry, isNew] = pictures_.try_emplace(path);
    if (isNew) {
        try {
            entry->second.picture = std::make_shared<Picture>(loadImage(pathFromUtf8(path)), path);
        } catch (const Error& error) {
            entry->second.error = error.what();
        }
    }
    return entry->second.error;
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

} // namespace duskline
