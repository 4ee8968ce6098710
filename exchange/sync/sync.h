#pragma once

#include "exchange/import/common/import_log.h"
#include "scene/model.h"

// Keeping a scene in step with its map and its sprite sheets.
namespace duskline {

/// A scene's sources as they are now.
struct Reading {
    std::optional<Scene> map;
    Sheets sheets; ///< Those with a file of their own.
    /// Why a source could not be read. The scene keeps what it last had of that one.
    std::vector<Message> failures;
    ImportLog log;
};

/// Reads files and nothing else, so it can run on any thread. It throws no Error.
Reading readSources(const std::optional<MapLink>& link, const Sheets& sheets,
                    std::shared_ptr<MapCache> cache = {});

struct Synced {
    Scene scene;
    /// The files from which it now differs in more than its link; none if it was in step.
    std::vector<std::string> changedSources;
    std::vector<Message> notes;
};

/// New ids come after `lastId`, and after those in use.
Synced synced(const Scene& scene, const Reading& reading, Id lastId = sceneId);

} // namespace duskline
