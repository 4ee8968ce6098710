#include "base/files.h"
#include "base/limits.h"
#include "scene/file/link_text.h"
#include "scene/file/record_writer.h"
#include "scene/file/state_text.h"
#include "scene/file/tile_text.h"
#include "scene/project/own_parts.h"
#include "scene/scene_file.h"
#include "scene/tables.h"
#include "scene/value_text.h"

#include "scene/messages.h"
#include <duskline/error.h>

namespace duskline {

namespace {

class SceneWriter : RecordWriter {
public:
    using RecordWriter::RecordWriter;

    std::string write(const Scene& scene, Author author) {
        const OwnParts own = ownPartsOf(scene);
        dayKeys = own.dayKeys;
        version = versionNeededBy(scene);
        JsonParts members(0);
        members.add("format", formatText("duskline"));
        members.add("version", std::to_string(version));
        if (author == Author::Exporter)
            members.add("exported", "true");
        if (scene.project)
            members.add("project", formatProjectLink(*scene.project, own.overrides, paths,
                                                     members.innerDepth()));
        Presets presets = scene.presets;
        std::erase_if(presets, [&](const auto& each) { return !own.presets.contains(each.first); });
        addScene(members, scene, presets);
        std::vector<State> states = scene.states;
        std::erase_if(states, [&](const State& each) { return !own.states.contains(each.name); });
        if (!states.empty())
            members.add("states", formatStates(states, scene, paths, members.innerDepth()));
        JsonParts sheets(members.innerDepth());
        for (const auto& [name, sheet] : scene.sheets)
            sheets.add(name, formatSheet(*sheet, paths, sheets.innerDepth()));
        if (!sheets.empty())
            members.add("sheets", sheets.asObject());
        if (scene.map)
            members.add("map", writeMapLink(*scene.map, members.innerDepth()));
        return members.asObject() + '\n';
    }

private:
    static std::string writeDeparture(const Departure& departure) {
        JsonParts members;
        members.add("id", std::to_string(departure.id));
        if (!departure.visible)
            members.add("visible", "false");
        if (departure.locked)
            members.add("locked", "true");
        if (departure.isShelved)
            members.add("shelved", "true");
        members.addNumber("layer", departure.layer);
        members.addNumber("behind", departure.behind);
        return members.asObject();
    }

    std::string writeMapLink(const MapLink& link, int depth) {
        JsonParts members(depth);
        members.add("file", formatText(paths.toWritten(link.file)));
        members.addText("level", link.level);
        members.addText("level_id", link.levelId);
        if (link.origin != Vec2())
            members.add("origin", formatPlain(link.origin));
        JsonParts departures(members.innerDepth());
        for (const Departure& departure : link.departures)
            departures.add(writeDeparture(departure));
        members.addList("departed", departures);
        if (link.imported) {
            JsonParts imported(members.innerDepth());
            addScene(imported, *link.imported, {});
            members.add("imported", imported.asObject());
        }
        return members.asObject();
    }

    void addScene(JsonParts& members, const Scene& scene, const Presets& presets) {
        addRecord(members, recordOf(scene));
        addPresets(members, presets);
        JsonParts layers(members.innerDepth());
        for (const Layer& layer : scene.layers)
            if (!scene.isFromProject(layer.id))
                layers.add(writeLayer(layer, layers.innerDepth()));
        members.add("layers", layers.asList());
    }

    std::string writeLayer(const Layer& layer, int depth) {
        JsonParts members;
        members.add("id", std::to_string(layer.id));
        addRecord(members, recordOf(layer));
        JsonParts objects(depth);
        for (const Object& object : layer.objects)
            objects.add(writeObject(object));
        members.add("objects", objects.asList());
        return members.asObject();
    }
};

} // namespace

std::string formatScene(const Scene& scene, const std::filesystem::path& file, Author author) {
    return SceneWriter(file, scene.presets).write(scene, author);
}

void saveScene(const Scene& scene, const std::filesystem::path& file, Author author) {
    const std::string text = formatScene(scene, file, author);
    // A map can bring what no scene file may hold, and that must not replace a good file.
    if (text.size() > limits::sceneFileBytes)
        failAt(file,
               msg::notWritten(msg::sceneTooLarge(std::to_string(limits::sceneFileBytes >> 20U))));
    try {
        scanScene(text, file, [](const Object&) {});
    } catch (const Error&) {
        failAt(file, msg::notWritten(caughtMessage()));
    }
    writeFileAtomically(file, text);
}

} // namespace duskline
