#include "base/files.h"
#include "base/limits.h"
#include "scene/file/state_text.h"
#include "scene/file/tile_text.h"
#include "scene/presets.h"
#include "scene/scene_file.h"
#include "scene/tables.h"
#include "scene/value_text.h"

#include "scene/messages.h"
#include <duskline/error.h>

namespace duskline {

namespace {

class SceneWriter {
public:
    explicit SceneWriter(const std::filesystem::path& file) : paths_(realFolderOf(file)) {}

    std::string write(const Scene& scene, Author author) {
        presets_ = &scene.presets;
        version_ = versionNeededBy(scene);
        JsonParts members(0);
        members.add("format", formatText("duskline"));
        members.add("version", std::to_string(version_));
        if (author == Author::Exporter)
            members.add("exported", "true");
        addScene(members, scene);
        if (!scene.states.empty())
            members.add("states", formatStates(scene, paths_, members.innerDepth()));
        JsonParts sheets(members.innerDepth());
        for (const auto& [name, sheet] : scene.sheets)
            sheets.add(name, formatSheet(*sheet, paths_, sheets.innerDepth()));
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
        members.add("file", formatText(paths_.toWritten(link.file)));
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
            addScene(imported, *link.imported);
            members.add("imported", imported.asObject());
        }
        return members.asObject();
    }

    void addScene(JsonParts& members, const Scene& scene) {
        addRecord(members, recordOf(scene));
        JsonParts presets(members.innerDepth());
        for (const auto& [name, preset] : scene.presets) {
            JsonParts light;
            addRecord(light, recordOf(preset));
            presets.add(name, light.asObject());
        }
        if (!presets.empty())
            members.add("presets", presets.asObject());
        JsonParts layers(members.innerDepth());
        for (const Layer& layer : scene.layers)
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

    std::string writeObject(const Object& object) {
        JsonParts members;
        members.add("type", formatText(typeOf(object)));
        members.add("id", std::to_string(entityOf(object).id));
        addRecord(members, recordOf(object));
        if (const auto* sprite = std::get_if<Sprite>(&object); sprite && !sprite->effects.empty())
            members.add("effects", writeEffects(sprite->effects));
        return members.asObject();
    }

    std::string writeEffects(const std::vector<Effect>& effects) {
        JsonParts list;
        for (const Effect& effect : effects) {
            JsonParts members;
            members.add("type", formatText(typeOf(effect)));
            addRecord(members, recordOf(effect));
            list.add(members.asObject());
        }
        return list.asList();
    }

    void addRecord(JsonParts& members, ConstRecord record) {
        std::vector<std::string_view> sectionsDone;
        for (const Property& row : record.table->rows) {
            const std::string_view section = row.section();
            if (section.empty()) {
                addUnlessDefault(members, record, row);
            } else if (std::count(sectionsDone.begin(), sectionsDone.end(), section) == 0) {
                addSection(members, record, section);
                sectionsDone.push_back(section);
            }
        }
        members.addUnknown(record.fields->unknown);
    }

    void addSection(JsonParts& members, ConstRecord record, std::string_view section) {
        JsonParts inner(members.innerDepth());
        for (const Property& row : record.table->rows)
            if (row.section() == section)
                addUnlessDefault(inner, record, row);
        inner.addUnknown(record.fields->unknown, section);
        if (!inner.empty())
            members.add(section, inner.asObject());
    }

    void addUnlessDefault(JsonParts& members, ConstRecord record, const Property& row) {
        Value value = record.get(row);
        if (row.since > version_ || goesWithoutSaying(record, row, value))
            return;
        if (row.isPath() && value != row.defaultValue)
            value = paths_.toWritten(std::get<std::string>(value));
        members.add(row.keyInSection(), formatValue(row, value, members.innerDepth()));
    }

    [[nodiscard]] bool goesWithoutSaying(ConstRecord record, const Property& row,
                                         const Value& value) const {
        const auto* light =
            record.table->type == "light" ? static_cast<const Light*>(record.fields) : nullptr;
        if (light == nullptr || light->preset.empty() || !isShared(row))
            return value == row.defaultValue;
        const Light* preset = presetOf(*presets_, *light);
        return !light->overrides.contains(row.key) &&
               value == (preset != nullptr ? row.get(*preset) : row.defaultValue);
    }

    ScenePaths paths_;
    const Presets* presets_ = nullptr;
    int version_ = formatVersion;
};

} // namespace

std::string formatScene(const Scene& scene, const std::filesystem::path& file, Author author) {
    return SceneWriter(file).write(scene, author);
}

void saveScene(const Scene& scene, const std::filesystem::path& file, Author author) {
    const std::string text = formatScene(scene, file, author);
    // A map can bring what no scene file may hold, and that must not replace a good file.
    if (text.size() > limits::sceneFileBytes)
        failAt(file,
               msg::notWritten(msg::sceneTooLarge(std::to_string(limits::sceneFileBytes >> 20U))));
    try {
        scanScene(text, file, [](const Object&) {});
    } catch (const Error& error) {
        failAt(file, msg::notWritten(messageOf(error)));
    }
    writeFileAtomically(file, text);
}

} // namespace duskline
