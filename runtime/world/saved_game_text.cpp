#include "base/files.h"
#include "runtime/world/property_values.h"
#include "runtime/world/saved_game.h"
#include "scene/file/value_reader.h"
#include "scene/value_text.h"

namespace duskline {

namespace {

constexpr std::string_view savedGameFormat = "duskline-save";
constexpr Range anyNumber{-1e300, 1e300};
constexpr Range anyId{0, 0xffff'ffffU};
constexpr Range anyShare{0, 1};

void addValues(JsonParts& members, const SavedGame::Values& values,
               const std::filesystem::path& folder) {
    JsonParts rows;
    for (const auto& [row, value] : values.rows)
        rows.add(row->key, row->isPath()
                               ? formatText(std::get<std::string>(toPlain(*row, value, 0, folder)))
                               : formatValue(*row, value));
    if (!rows.empty())
        members.add("set", rows.asObject());
    CustomProperties custom;
    JsonParts gone;
    for (const auto& [name, value] : values.custom) {
        if (value)
            custom.emplace(name, *value);
        else
            gone.add(formatText(name));
    }
    if (!custom.empty())
        members.add("custom", formatCustomProperties(custom));
    members.addList("custom_removed", gone);
}

JsonParts membersOf(const SavedGame::Identity& identity) {
    JsonParts members;
    members.addText("type", identity.type);
    members.addNumber("id", identity.id);
    members.addText("name", identity.name);
    if (identity.isNameItsOwn)
        members.add("only", "true");
    if (identity.position != Vec2())
        members.add("at", formatPlain(identity.position));
    return members;
}

std::string formatContent(const CellContent& content) {
    return content ? '[' + formatText(content->first) + ", " + std::to_string(content->second) + ']'
                   : "null";
}

std::string formatPart(const SavedGame::Part& part, const std::filesystem::path& folder) {
    JsonParts members = membersOf(part.identity);
    if (part.isRemoved)
        members.add("removed", "true");
    if (part.layer)
        members.add("layer", membersOf(*part.layer).asObject());
    addValues(members, part.values, folder);
    if (part.effects) {
        JsonParts effects;
        for (const SavedGame::SavedEffect& effect : *part.effects) {
            JsonParts own;
            own.addText("type", typeOf(effect.model));
            if (effect.from)
                own.add("from", std::to_string(*effect.from));
            addValues(own, effect.values, folder);
            effects.add(own.asObject());
        }
        members.add("effects", effects.asList());
    }
    JsonParts phases;
    for (const auto& [slot, phase, bounds] : part.phases)
        phases.add(bounds.max == Phases::unbounded.max
                       ? formatNumbers({double(slot), phase})
                       : formatNumbers({double(slot), phase, bounds.min, bounds.max}));
    members.addList("phases", phases);
    if (part.playsOnce)
        members.add("once", "true");
    if (!part.putOut.empty())
        members.add("put_out", formatNumbers({part.putOut.begin(), part.putOut.end()}));
    JsonParts cells;
    for (const auto& [key, before, after] : part.cells) {
        JsonParts cell;
        cell.add("at", formatNumbers({double(key.second), double(key.first)}));
        cell.add("was", formatContent(before));
        cell.add("is", formatContent(after));
        cells.add(cell.asObject());
    }
    members.addList("cells", cells);
    return members.asObject();
}

SavedGame::Values readValues(const JsonCursor& at, const Table& table, ReadContext& context) {
    SavedGame::Values values;
    if (const auto rows = at.given("set"))
        rows->forEachMember([&](const std::string& key, const JsonCursor& value) {
            const Property* row = table.find(key);
            if (row == nullptr)
                value.fail(Message::verbatim("there is no such property"));
            values.rows.emplace_back(row, readValue(value, *row, context));
        });
    if (const auto custom = at.given("custom"))
        for (auto& [name, value] : readCustomProperties(*custom))
            values.custom.emplace(name, std::move(value));
    at.forEachIn("custom_removed", [&](const JsonCursor& name) {
        values.custom.emplace(name.toText(), std::nullopt);
    });
    return values;
}

SavedGame::Identity readIdentity(const JsonCursor& at) {
    const auto position = at.given("at");
    return {at.require("type").toText(), Id(at.numberOr("id", anyId, sceneId)), at.textOr("name"),
            at.boolOr("only", false), position ? position->toPoint(anyNumber) : Vec2()};
}

CellContent readContent(const JsonCursor& at) {
    if (at.json().is_null())
        return std::nullopt;
    if (!at.json().is_array() || at.json().size() != 2)
        at.failExpecting(Message::verbatim("a sheet's name and a tile's number"));
    return std::pair(at.within(at.json()[0]).toText(),
                     TileId(at.within(at.json()[1]).toWhole({0, limits::highestTileId})));
}

template <class Variant>
Variant readModel(const JsonCursor& at) {
    const JsonCursor type = at.require("type");
    const std::optional<Variant> model = modelOf<Variant>(type.toText());
    if (!model)
        type.fail(Message::verbatim("there is no such type"));
    return *model;
}

const Table& readTable(const JsonCursor& at) {
    const std::string& type = at.require("type").toText();
    if (type == "scene" || type == "layer")
        return type == "scene" ? tableOf(Scene()) : tableOf(Layer());
    const auto model = readModel<Object>(at);
    return *recordOf(model).table;
}

SavedGame::Part readPart(const JsonCursor& at, ReadContext& context) {
    SavedGame::Part part{readIdentity(at), at.boolOr("removed", false)};
    if (const auto layer = at.given("layer"))
        part.layer = readIdentity(*layer);
    part.values = readValues(at, readTable(at), context);
    if (const auto effects = at.given("effects")) {
        part.effects.emplace();
        effects->forEachElement([&](const JsonCursor& each) {
            SavedGame::SavedEffect effect{readModel<Effect>(each), std::nullopt, {}};
            if (const auto from = each.given("from"))
                effect.from = std::size_t(from->toWhole({0, limits::effectsPerSprite}));
            effect.values = readValues(each, *recordOf(effect.model).table, context);
            part.effects->push_back(std::move(effect));
        });
    }
    at.forEachIn("phases", [&](const JsonCursor& each) {
        const std::vector<double> numbers = each.toNumbers({-1e18, 1e18}, {2, 4});
        part.phases.push_back({unsigned(anyId.clamp(numbers[0])), numbers[1],
                               numbers.size() == 2
                                   ? Phases::unbounded
                                   : Range{numbers[2], std::max(numbers[2], numbers[3])}});
    });
    part.playsOnce = at.boolOr("once", false);
    at.forEachIn("put_out",
                 [&](const JsonCursor& copy) { part.putOut.push_back(Id(copy.toWhole(anyId))); });
    at.forEachIn("cells", [&](const JsonCursor& cell) {
        const Vec2 anchor = cell.require("at").toPoint({-limits::coordinate, limits::coordinate});
        part.cells.push_back({{std::int32_t(anchor.y), std::int32_t(anchor.x)},
                              readContent(cell.require("was")),
                              readContent(cell.require("is"))});
    });
    return part;
}

} // namespace

std::string formatSavedGame(const SavedGame& game, const std::filesystem::path& folder) {
    JsonParts root(0);
    root.addText("format", savedGameFormat);
    root.add("version", "1");
    root.add("hour", formatNumber(game.hour));
    root.addNumber("time", game.time);
    root.addNumber("day_length", game.dayLength);
    if (game.paused)
        root.add("paused", "true");
    root.add("flashing", formatNumber(game.flashing));
    JsonParts states(1);
    for (const StatePlayer::Run& run : game.states) {
        JsonParts members;
        members.addText("name", run.name);
        members.addNumber("started", run.started);
        members.addNumber("from", run.from);
        members.addNumber("to", run.to);
        members.addNumber("since", run.since);
        members.addNumber("seconds", run.seconds);
        states.add(members.asObject());
    }
    root.addList("states", states);
    JsonParts parts(1);
    for (const SavedGame::Part& part : game.parts)
        parts.add(formatPart(part, folder));
    root.addList("changes", parts);
    return root.asObject() + '\n';
}

SavedGame parseSavedGame(std::string_view text, const std::filesystem::path& folder) {
    const JsonCursor::Source source{text, "the saved game"};
    requireSizeWithin(source.file, text.size(), limits::sceneFileBytes);
    const Json json = parseJson(text, source.file);
    const JsonCursor root(json, source);
    root.requireFormat(savedGameFormat, 1, Message::verbatim("a saved game"));
    constexpr Range anyTime{-1e15, 1e15};
    SavedGame game{root.require("hour").toNumber({0, hoursPerDay}),
                   root.numberOr("time", anyTime, 0),
                   root.numberOr("day_length", {0, anyNumber.max}, 0),
                   root.boolOr("paused", false),
                   root.numberOr("flashing", anyShare, 1),
                   {},
                   {}};
    root.forEachIn("states", [&](const JsonCursor& at) {
        game.states.push_back({at.require("name").toText(), at.numberOr("started", anyTime, 0),
                               at.numberOr("from", anyShare, 0), at.numberOr("to", anyShare, 0),
                               at.numberOr("since", anyTime, 0),
                               at.numberOr("seconds", {0, 1e9}, 0)});
    });
    ReadContext context{ScenePaths(folder)};
    root.forEachIn("changes",
                   [&](const JsonCursor& at) { game.parts.push_back(readPart(at, context)); });
    return game;
}

} // namespace duskline
