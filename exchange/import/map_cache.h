#pragma once

#include "exchange/import/tiled/element.h"

#include <mutex>

namespace duskline {

/// Lets the levels of an LDtk project share one reading of its file. Any thread may use it.
struct MapCache {
    std::mutex mutex;
    std::map<std::filesystem::path, std::shared_ptr<const tiled::Document>> documents;
};

/// From the log's cache, if it has one and this is an LDtk project. Throws an Error.
inline std::shared_ptr<const tiled::Document> documentOf(const std::filesystem::path& file,
                                                         ImportLog& log) {
    if (!log.cache || file.extension() != ".ldtk")
        return std::make_shared<tiled::Document>(file, log);
    const std::lock_guard lock(log.cache->mutex);
    auto& document = log.cache->documents[file];
    if (!document)
        document = std::make_shared<tiled::Document>(file, log);
    log.noteWanted(file);
    return document;
}

} // namespace duskline
