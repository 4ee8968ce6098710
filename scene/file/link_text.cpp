#include "scene/file/link_text.h"

#include "base/text.h"
#include "scene/tables.h"
#include "scene/value_text.h"

namespace duskline {

namespace {

/// An override names its rule's type, so that it can be read while the project is missing.
std::array<const Table*, 4> ruleTables() {
    return {&tableOf(Light()), &tableOf(Occluder()), &tableOf(ThingRule()), &tableOf(Water())};
}

Override readOverride(const JsonCursor& at, ReadContext& context) {
    at.refuseKeysOtherThan({"preset", "light", "occluder", "thing", "water", "set", "to"});
    Override read;
    const Table* table = &tableOf(Light());
    for (const Table* each : ruleTables()) {
        if (const auto id = at.given(each->type)) {
            read.rule = rulesLayerId + Id(id->toWhole({1, mostRuleIds}));
            table = each;
        }
    }
    if (read.rule == sceneId && (read.preset = at.require("preset").toText()).empty())
        at.fail(msg::presetUnnamed());
    const JsonCursor key = at.require("set");
    read.row = table->find(key.toText());
    if (read.row == nullptr)
        key.fail(msg::noSuchProperty(inQuotes(key.toText())));
    read.value = readValue(at.require("to"), *read.row, context);
    return read;
}

std::string formatOverride(const Override& each, ScenePaths& paths) {
    JsonParts members;
    members.addText("preset", each.preset);
    for (const Table* table : ruleTables())
        if (each.preset.empty() && table->find(each.row->key) == each.row)
            members.addNumber(table->type, each.rule - rulesLayerId);
    members.addText("set", each.row->key);
    members.add("to",
                formatValue(*each.row, each.row->isPath()
                                           ? paths.toWritten(std::get<std::string>(each.value))
                                           : each.value));
    return members.asObject();
}

} // namespace

ProjectLink readProjectLink(const JsonCursor& at, ReadContext& context) {
    at.refuseKeysOtherThan({"file", "day", "overrides"});
    ProjectLink link{context.paths.toAbsolute(at.require("file").toText()), at.textOr("day")};
    at.forEachIn("overrides", [&](const JsonCursor& entry) {
        if (link.pinned.overrides.size() == limits::overridesPerScene)
            entry.fail(msg::tooManyOverrides(std::to_string(limits::overridesPerScene)));
        link.pinned.overrides.push_back(readOverride(entry, context));
    });
    return link;
}

std::string formatProjectLink(const ProjectLink& link, std::span<const Override> overrides,
                              ScenePaths& paths, int depth) {
    JsonParts members;
    members.add("file", formatText(paths.toWritten(link.file)));
    members.addText("day", link.day);
    JsonParts list(depth);
    for (const Override& each : overrides)
        list.add(formatOverride(each, paths));
    members.addList("overrides", list);
    return members.asObject();
}

} // namespace duskline
