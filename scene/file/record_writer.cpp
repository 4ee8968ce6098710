#include "scene/file/record_writer.h"

#include "scene/presets.h"
#include "scene/project/own_parts.h"

namespace duskline {

std::string RecordWriter::writeObject(const Object& object) {
    JsonParts members;
    members.add("type", formatText(typeOf(object)));
    members.add("id", std::to_string(entityOf(object).id));
    addRecord(members, recordOf(object));
    if (const auto* sprite = std::get_if<Sprite>(&object); sprite && !sprite->effects.empty())
        members.add("effects", writeEffects(sprite->effects));
    return members.asObject();
}

std::string RecordWriter::writeEffects(const std::vector<Effect>& effects) {
    JsonParts list;
    for (const Effect& effect : effects) {
        JsonParts members;
        members.add("type", formatText(typeOf(effect)));
        addRecord(members, recordOf(effect));
        list.add(members.asObject());
    }
    return list.asList();
}

void RecordWriter::addRecord(JsonParts& members, ConstRecord record) {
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

void RecordWriter::addSection(JsonParts& members, ConstRecord record, std::string_view section) {
    JsonParts inner(members.innerDepth());
    for (const Property& row : record.table->rows)
        if (row.section() == section)
            addUnlessDefault(inner, record, row);
    inner.addUnknown(record.fields->unknown, section);
    if (!inner.empty())
        members.add(section, inner.asObject());
}

void RecordWriter::addUnlessDefault(JsonParts& members, ConstRecord record, const Property& row) {
    Value value = record.get(row);
    if (row.since > version || goesWithoutSaying(record, row, value))
        return;
    if (row.isPath() && value != row.defaultValue)
        value = paths.toWritten(std::get<std::string>(value));
    members.add(row.keyInSection(), formatValue(row, value, members.innerDepth()));
}

bool RecordWriter::goesWithoutSaying(ConstRecord record, const Property& row,
                                     const Value& value) const {
    if (const auto* scene =
            record.table->type == "scene" ? static_cast<const Scene*>(record.fields) : nullptr;
        scene != nullptr && scene->project && isOfDay(row))
        return !dayKeys.contains(row.key);
    const auto* light =
        record.table->type == "light" ? static_cast<const Light*>(record.fields) : nullptr;
    if (light == nullptr || light->preset.empty() || !isShared(row))
        return value == row.defaultValue;
    const Light* preset = presetOf(presets_, *light);
    return !light->overrides.contains(row.key) &&
           value == (preset != nullptr ? row.get(*preset) : row.defaultValue);
}

void RecordWriter::addPresets(JsonParts& members, const Presets& presets) {
    JsonParts all(members.innerDepth());
    for (const auto& [name, preset] : presets) {
        JsonParts light;
        addRecord(light, recordOf(preset));
        all.add(name, light.asObject());
    }
    if (!all.empty())
        members.add("presets", all.asObject());
}

} // namespace duskline
