#include "scene/project_file.h"

#include "base/text.h"
#include "scene/file/record_reader.h"
#include "scene/file/record_writer.h"
#include "scene/file/state_text.h"
#include "scene/project/own_parts.h"
#include "scene/project/rules.h"

#include <mutex>

namespace duskline {

namespace {

constexpr std::string_view projectFormat = "duskline-project";
constexpr Range anyPlaceInWorld{-limits::coordinate, limits::coordinate};
constexpr std::array formerLists{std::pair("days", &Commons::formerDays),
                                 std::pair("presets", &Commons::formerPresets),
                                 std::pair("states", &Commons::formerStates)};

/// The file counts a rule's id from 1, and a level from its layer of rules.
void renumberRules(std::vector<Object>& rules, std::vector<State>& states, bool isForFile) {
    const auto renumber = [&](Id& id) {
        if (id != sceneId)
            id = isForFile ? id - rulesLayerId : id + rulesLayerId;
    };
    for (Object& rule : rules)
        renumber(entityOf(rule).id);
    for (State& state : states)
        for (Change& change : state.changes)
            renumber(change.subject.id);
}

/// What states are read and written against.
Scene sceneOfRules(std::vector<Object> rules) {
    Scene scene;
    Layer& layer = scene.layers.emplace_back();
    layer.id = ~Id{0};
    layer.objects = std::move(rules);
    return scene;
}

class ProjectReader : RecordReader {
public:
    using RecordReader::RecordReader;

    ProjectData read(const JsonCursor& root) {
        root.requireFormat(projectFormat, projectVersion, msg::aProject());
        ProjectData project;
        project.isExported = root.boolOr("exported", false);
        root.forEachIn("sources", [&](const JsonCursor& source) {
            project.sources.push_back(context.paths.toAbsolute(source.toText()));
        });
        if (const auto fresh = root.given("new_levels")) {
            fresh->refuseKeysOtherThan({"day", "autolight"});
            project.firstDay = fresh->textOr("day");
            project.autolights = fresh->boolOr("autolight", false);
        }
        project.commons = Shared(readCommons(root));
        Names names{""};
        Names scenes{""};
        root.forEachIn("levels", [&](const JsonCursor& at) {
            if (project.levels.size() == limits::levelsPerProject)
                at.fail(msg::tooManyLevels(std::to_string(limits::levelsPerProject)));
            const LevelEntry& level = project.levels.emplace_back(readLevel(at));
            if (!names.insert(level.name).second)
                at.require("name").fail(msg::levelNameTaken(inQuotes(level.name)));
            if (!scenes.insert(level.scene).second)
                at.require("scene").fail(msg::levelSceneTaken(inQuotes(at.textOr("scene"))));
        });
        project.unknown = keysOtherThan(root, {"format", "version", "exported", "sources",
                                               "new_levels", "days", "presets", "tilesets", "rules",
                                               "states", "former_names", "levels"});
        return project;
    }

private:
    Commons readCommons(const JsonCursor& root) {
        Commons commons;
        if (const auto days = root.given("days"))
            days->forEachMember([&](const std::string& name, const JsonCursor& at) {
                commons.days.emplace(name, readDay(at));
            });
        if (const auto list = root.given("presets"))
            readPresets(*list);
        commons.presets = presets();
        if (const auto tilesets = root.given("tilesets"))
            tilesets->forEachMember([&](const std::string& name, const JsonCursor& at) {
                commons.tilesets.emplace(name, readTileset(at));
            });
        commons.rules = readRules(root);
        if (const auto states = root.given("states"))
            commons.states = readStates(*states, sceneOfRules(commons.rules), context);
        renumberRules(commons.rules, commons.states, false);
        if (const auto former = root.given("former_names"))
            readFormerNames(*former, commons);
        return commons;
    }

    Scene readDay(const JsonCursor& at) {
        Scene day;
        readRecord(at, recordOf(day), {});
        for (const Property* row : given())
            if (!isOfDay(*row))
                at.require(row->section().empty() ? row->key : row->section())
                    .fail(msg::notOfDay());
        return day;
    }

    SharedTileset readTileset(const JsonCursor& at) {
        constexpr Range sides{0, limits::imageSide};
        at.refuseKeysOtherThan({"image", "map_id", "tile_size", "columns"});
        const auto size = at.given("tile_size");
        return {context.paths.toAbsolute(at.textOr("image")), at.textOr("map_id"),
                size ? size->toPoint(sides) : Vec2(), TileId(at.numberOr("columns", sides, 0))};
    }

    std::vector<Object> readRules(const JsonCursor& root) {
        std::vector<Object> rules;
        std::set<Id> taken{sceneId};
        std::vector<std::size_t> inNeed; // Of an id, as after a merge or when typed by hand.
        root.forEachIn("rules", [&](const JsonCursor& at) {
            if (rules.size() == limits::rulesPerProject)
                at.fail(msg::tooManyRules(std::to_string(limits::rulesPerProject)));
            const Object& rule = rules.emplace_back(readObject(at));
            if (!canBeRule(rule) && !std::holds_alternative<ForeignObject>(rule))
                at.fail(msg::notARule());
            if (entityOf(rule).id > mostRuleIds || !taken.insert(entityOf(rule).id).second)
                inNeed.push_back(rules.size() - 1);
        });
        Id next = 0;
        for (const std::size_t index : inNeed) {
            while (taken.contains(next))
                ++next;
            entityOf(rules[index]).id = next++;
        }
        return rules;
    }

    static void readFormerNames(const JsonCursor& at, Commons& commons) {
        at.refuseKeysOtherThan({"days", "presets", "states"});
        for (const auto& [key, member] : formerLists) {
            FormerNames& names = commons.*member;
            if (const auto list = at.given(key))
                list->forEachMember([&](const std::string& name, const JsonCursor& now) {
                    names[name] = now.json().is_null() ? "" : now.toText();
                });
        }
    }

    LevelEntry readLevel(const JsonCursor& at) {
        at.refuseKeysOtherThan({"name", "scene", "map", "level", "level_id", "world", "position",
                                "top_left", "size", "gone"});
        const auto point = [&](std::string_view key) {
            const auto found = at.given(key);
            return found ? found->toPoint(anyPlaceInWorld) : Vec2();
        };
        return {at.require("name").toText(),
                context.paths.toAbsolute(at.require("scene").toText()),
                context.paths.toAbsolute(at.textOr("map")),
                at.textOr("level"),
                at.textOr("level_id"),
                at.textOr("world"),
                point("position"),
                Rect{{}, point("size")}.moved(point("top_left")),
                at.boolOr("gone", false)};
    }
};

class ProjectWriter : RecordWriter {
public:
    using RecordWriter::RecordWriter;

    std::string write(const ProjectData& project) {
        JsonParts members(0);
        members.addText("format", projectFormat);
        members.addNumber("version", projectVersion);
        if (project.isExported)
            members.add("exported", "true");
        JsonParts sources(1);
        for (const std::string& source : project.sources)
            sources.add(formatText(paths.toWritten(source)));
        members.addList("sources", sources);
        JsonParts fresh;
        fresh.addText("day", project.firstDay);
        if (project.autolights)
            fresh.add("autolight", "true");
        addUnlessEmpty(members, "new_levels", fresh);
        members.addUnknown(project.unknown);
        addCommons(members, *project.commons);
        JsonParts levels(1);
        for (const LevelEntry& level : project.levels)
            levels.add(writeLevel(level));
        members.add("levels", levels.asList());
        return members.asObject() + '\n';
    }

private:
    static void addUnlessEmpty(JsonParts& members, std::string_view key, const JsonParts& inner) {
        if (!inner.empty())
            members.add(key, inner.asObject());
    }
    static void addPoint(JsonParts& members, std::string_view key, Vec2 point) {
        if (point != Vec2())
            members.add(key, formatPlain(point));
    }

    void addCommons(JsonParts& members, Commons commons) {
        JsonParts days(1);
        for (const auto& [name, day] : commons.days) {
            JsonParts rows(2);
            addRecord(rows, recordOf(*day));
            days.add(name, rows.asObject());
        }
        addUnlessEmpty(members, "days", days);
        addPresets(members, commons.presets);
        JsonParts tilesets(1);
        for (const auto& [name, tileset] : commons.tilesets) {
            JsonParts rows;
            rows.addText("image", paths.toWritten(tileset.image));
            rows.addText("map_id", tileset.mapId);
            addPoint(rows, "tile_size", tileset.tileSize);
            rows.addNumber("columns", tileset.columns);
            tilesets.add(name, rows.asObject());
        }
        addUnlessEmpty(members, "tilesets", tilesets);
        renumberRules(commons.rules, commons.states, true);
        JsonParts rules(1);
        for (const Object& rule : commons.rules)
            rules.add(writeObject(rule));
        members.addList("rules", rules);
        if (!commons.states.empty())
            members.add("states",
                        formatStates(commons.states, sceneOfRules(commons.rules), paths, 1));
        JsonParts former(1);
        for (const auto& [key, member] : formerLists) {
            JsonParts names(2);
            for (const auto& [name, now] : commons.*member)
                names.add(name, now.empty() ? "null" : formatText(now));
            addUnlessEmpty(former, key, names);
        }
        addUnlessEmpty(members, "former_names", former);
    }

    std::string writeLevel(const LevelEntry& level) {
        JsonParts members;
        members.addText("name", level.name);
        members.addText("scene", paths.toWritten(level.scene));
        members.addText("map", paths.toWritten(level.map));
        members.addText("level", level.level);
        members.addText("level_id", level.levelId);
        members.addText("world", level.world);
        addPoint(members, "position", level.position);
        addPoint(members, "top_left", level.bounds.min);
        addPoint(members, "size", level.bounds.size());
        if (level.isGone)
            members.add("gone", "true");
        return members.asObject();
    }
};

} // namespace

bool isProjectPath(const std::filesystem::path& file) {
    return equalIgnoringAsciiCase(toUtf8(file.extension()), ".duskproject");
}

ProjectData parseProject(std::string_view text, const std::filesystem::path& file,
                         const std::filesystem::path& folder) {
    const JsonCursor::Source source{text, file};
    const Json root = parseJson(text, file);
    return ProjectReader(folder).read(JsonCursor(root, source));
}

ProjectData loadProject(const std::filesystem::path& file) {
    return parseProject(readFile(file, limits::sceneFileBytes), file, realFolderOf(file));
}

std::string formatProject(const ProjectData& project, const std::filesystem::path& file) {
    return ProjectWriter(file, project.commons->presets).write(project);
}

void saveProject(const ProjectData& project, const std::filesystem::path& file) {
    const std::string text = formatProject(project, file);
    try {
        parseProject(text, file, realFolderOf(file));
    } catch (const Error&) {
        failAt(file, msg::notWritten(caughtMessage()));
    }
    writeFileAtomically(file, text);
}

ProjectData updateProject(const std::filesystem::path& file,
                          const std::function<void(ProjectData&)>& change,
                          const ProjectData* fresh) {
    static std::mutex turn;
    const std::lock_guard lock(turn);
    std::error_code error;
    const bool isNew = fresh != nullptr && (!std::filesystem::exists(file, error) ||
                                            std::filesystem::is_empty(file, error));
    const ProjectData before = isNew ? *fresh : loadProject(file);
    ProjectData after = before;
    change(after);
    if (isNew || after != before)
        saveProject(after, file);
    return after;
}

} // namespace duskline
