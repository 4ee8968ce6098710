#include "exchange/sync/sync.h"

#include "base/files.h"
#include "exchange/import/import.h"
#include "exchange/import/sheets/sheet_file.h"
#include "exchange/sync/merge.h"
#include "exchange/sync/sheet_changes.h"
#include "scene/project/commons.h"
#include "scene/walk.h"

#include <duskline/error.h>

#include "exchange/messages.h"
#include <utility>

namespace duskline {

namespace {

/// A gap is better than a refusal, but worse than the art that the scene has. A file may also be
/// missing only while it is being replaced.
void requireNothingLost(const MapLink& link, const Sheets& sheets, const Scene& map,
                        const ImportLog& log) {
    std::map<std::string_view, const Message*> faults; // By the id of an object.
    for (const MissingFile& missing : log.missing()) {
        if (!missing.object.empty())
            faults[missing.object] = &missing.fault;
        for (const auto& [name, sheet] : sheets)
            if (!missing.sheet.empty() && sheet->mapId == missing.sheet &&
                sheet->count + sheet->described().size() > 0)
                throw Failure(missing.fault);
    }
    if (faults.empty() || !link.imported)
        return;
    const auto forEachAffected = [&](const Scene& scene, auto visit) {
        forEachObject(scene, [&](const Object& object) {
            if (const auto* imported = partOf<Imported>(object);
                imported && faults.contains(imported->mapId))
                visit(imported->mapId, std::pair(object.index(), imported->className));
        });
    };
    std::map<std::string, std::pair<std::size_t, std::string>> kinds;
    forEachAffected(map, [&](const std::string& id, const auto& kind) { kinds[id] = kind; });
    forEachAffected(*link.imported, [&](const std::string& id, const auto& kind) {
        if (kinds[id] != kind)
            throw Failure(*faults.at(id));
    });
}

} // namespace

Reading readSources(const std::optional<MapLink>& link, const Sheets& sheets,
                    std::shared_ptr<MapCache> cache) {
    Reading reading;
    reading.log.cache = std::move(cache);
    const auto attempt = [&](const auto& work) {
        try {
            work();
        } catch (const Error&) {
            reading.failures.emplace_back(caughtMessage());
        } catch (const std::bad_alloc&) {
            reading.failures.emplace_back(msg::noMemoryForSource());
        }
    };
    if (link)
        attempt([&] {
            Scene map = readMap(*link, sheets, reading.log);
            requireNothingLost(*link, sheets, map, reading.log);
            reading.map = std::move(map);
        });
    for (const auto& entry : sheets)
        if (!entry.second->source.empty())
            attempt([&] {
                reading.sheets[entry.first] =
                    Shared(readSheetFile(pathFromUtf8(entry.second->source), reading.log));
            });
    return reading;
}

Synced synced(const Scene& scene, const Reading& reading, Id lastId) {
    if (rulesLayerOf(scene) != nullptr) {
        Synced result = synced(withRulesLifted(scene), reading, lastId);
        result.scene = withCommons(std::move(result.scene), scene.project.value().commons);
        return result;
    }
    Synced result{{}, {}, reading.log.notes()};
    result.scene =
        reading.map && scene.map ? mergeImport(scene, *reading.map, lastId, result.notes) : scene;
    if (reading.map && scene.map) {
        std::optional<MapLink> link = std::exchange(result.scene.map, scene.map);
        if (result.scene != scene)
            result.changedSources.push_back(scene.map->file);
        result.scene.map = std::move(link);
    }
    for (const auto& [name, sheet] : reading.sheets) {
        const auto old = result.scene.sheets.find(name);
        if (old != result.scene.sheets.end() && old->second->source == sheet->source &&
            replaceSheet(result.scene, name, sheet))
            result.changedSources.push_back(sheet->source);
    }
    return result;
}

} // namespace duskline
