#include "exchange/sync.h"

#include "base/files.h"
#include "exchange/import.h"
#include "exchange/sheets/sheet_file.h"
#include "exchange/sync/merge.h"
#include "exchange/sync/sheet_changes.h"

#include <duskline/error.h>

#include <utility>

namespace duskline {

Reading readSources(const std::optional<MapLink>& link, const Sheets& sheets) {
    Reading reading;
    const auto attempt = [&](const auto& work) {
        try {
            work();
        } catch (const Error& error) {
            reading.failures.emplace_back(error.what());
        } catch (const std::bad_alloc&) {
            reading.failures.emplace_back("there is not enough memory to read a source");
        }
    };
    if (link)
        attempt([&] { reading.map = readMap(*link, sheets, reading.log); });
    for (const auto& entry : sheets)
        if (!entry.second->source.empty())
            attempt([&] {
                reading.sheets[entry.first] =
                    Shared(readSheetFile(pathFromUtf8(entry.second->source), reading.log));
            });
    return reading;
}

Synced synced(const Scene& scene, const Reading& reading, Id lastId) {
    Synced result{scene, {}, reading.log.notes()};
    if (reading.map && scene.map) {
        result.scene = mergeImport(scene, *reading.map, lastId, result.notes);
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
