#include "exchange/import/worlds/world_files.h"

#include "base/files.h"
#include "base/text.h"
#include "exchange/import/ldtk/project.h"
#include "exchange/import/map_cache.h"
#include "exchange/messages.h"

#include <regex>

namespace duskline {

namespace fs = std::filesystem;

namespace {

constexpr Range anyWorldPlace{-limits::coordinate, limits::coordinate};

bool hasEnding(const fs::path& file, std::string_view ending) {
    return equalIgnoringAsciiCase(toUtf8(file.extension()), ending);
}

/// By name, so that the result is the same on every system.
std::vector<fs::directory_entry> entriesOf(const fs::path& folder) {
    std::error_code error;
    std::vector<fs::directory_entry> entries;
    for (fs::directory_iterator at(folder, error); !error && at != fs::directory_iterator();
         at.increment(error))
        entries.push_back(*at);
    if (error)
        failAt(folder, Message::verbatim(error.message()));
    std::sort(entries.begin(), entries.end());
    return entries;
}

/// Not a tileset, other data, or the rules of Tiled's automapping, which are maps too.
bool isLevelMap(const fs::path& file) {
    if (!hasEnding(file, ".tmx") && !hasEnding(file, ".tmj") && !hasEnding(file, ".json"))
        return false;
    std::string text;
    try {
        text = readFile(file, limits::mapFileBytes);
    } catch (const Error&) {
        return !hasEnding(file, ".json"); // Its import says why.
    }
    const auto has = [&](std::string_view part) { return text.find(part) != std::string::npos; };
    const auto hasLayer = [&](const std::string& kind) {
        return has('"' + kind + '_') || has('"' + kind + "1_");
    };
    if ((hasLayer("input") || hasLayer("Input")) && (hasLayer("output") || hasLayer("Output")))
        return false;
    return !hasEnding(file, ".json") || (has("\"tilewidth\"") && has("\"layers\""));
}

class LevelFinder {
public:
    explicit LevelFinder(ImportLog& log) : log_(log) {}

    void add(const fs::path& source) {
        try {
            if (std::error_code error; fs::is_directory(source, error))
                addFolder(source);
            else if (hasEnding(source, ".world"))
                addWorld(tiled::Document(source, log_));
            else if (hasEnding(source, ".tiled-project"))
                addTiledProject(tiled::Document(source, log_));
            else if (hasEnding(source, ".ldtk"))
                addLdtk(source);
            else if (const std::optional<Message> fault = log_.faultIfMissing(source))
                throw Failure(*fault);
            else
                addMap(source);
        } catch (const Error&) {
            found.failures.push_back(caughtMessage());
        }
    }

    FoundLevels found;

private:
    void keep(LevelEntry level) {
        const auto [entry, isNew] =
            known_.try_emplace({level.map, level.level}, found.levels.size());
        if (isNew && found.levels.size() == limits::levelsPerProject)
            failAt(pathFromUtf8(level.map),
                   msg::tooManyLevels(std::to_string(found.levels.size())));
        if (isNew)
            found.levels.push_back(std::move(level));
        else if (found.levels.at(entry->second).world.empty())
            found.levels[entry->second] = std::move(level);
    }

    void addMap(const fs::path& map, const std::string& world = {}, Vec2 position = {},
                Vec2 size = {}) {
        keep({.name = toUtf8(map.stem()),
              .map = toUtf8(withLinksFollowed(map)),
              .world = world,
              .position = position,
              .bounds = {{}, size}});
    }

    void addFolder(const fs::path& folder) {
        constexpr std::size_t mostFolders = 20'000;
        if (!walked_.insert(toUtf8(withLinksFollowed(folder))).second)
            return;
        found.folders.insert(toUtf8(folder));
        if (found.folders.size() > mostFolders)
            failAt(folder, msg::tooManyFolders(std::to_string(mostFolders)));
        for (const fs::directory_entry& entry : entriesOf(folder)) {
            const fs::path& path = entry.path();
            const std::string name = toUtf8(path.filename());
            std::error_code error;
            // LDtk keeps old versions of a project in "backups".
            if (name.starts_with('.') || name == "backups" || name == "node_modules")
                continue;
            if (entry.is_directory(error) && !entry.is_symlink(error))
                addFolder(path);
            else if (hasEnding(path, ".world") || hasEnding(path, ".ldtk") || isLevelMap(path))
                add(path);
        }
    }

    void addTiledProject(const tiled::Document& project) {
        project.cursor().require("folders").forEachElement([&](const JsonCursor& folder) {
            if (const fs::path path = pathFrom(project.file, folder.toText());
                !hasEnding(path, ".tiled-project"))
                add(path);
        });
    }

    /// Two worlds in two folders may have one name.
    std::string nameOfWorld(const fs::path& file) {
        const auto [entry, isNew] = worlds_.try_emplace(toUtf8(withLinksFollowed(file)));
        if (isNew)
            entry->second = freeName(toUtf8(file.stem()), [&](const std::string& name) {
                return std::ranges::any_of(worlds_,
                                           [&](const auto& other) { return other.second == name; });
            });
        return entry->second;
    }

    void addWorld(const tiled::Document& document) {
        const std::string world = nameOfWorld(document.file);
        const JsonCursor root = document.cursor();
        if (!root.given("maps") && !root.given("patterns") && root.textOr("type") != "world")
            failAt(document.file, msg::notAWorld());
        root.forEachIn("maps", [&](const JsonCursor& map) {
            addMap(pathFrom(document.file, map.require("fileName").toText()), world,
                   {map.numberOr("x", anyWorldPlace, 0), map.numberOr("y", anyWorldPlace, 0)},
                   {map.numberOr("width", anyWorldPlace, 0),
                    map.numberOr("height", anyWorldPlace, 0)});
        });
        root.forEachIn("patterns", [&](const JsonCursor& at) {
            addPattern(at, document.file.parent_path(), world);
        });
    }

    static std::regex expressionOf(const JsonCursor& at) {
        constexpr std::size_t longest = 200;
        try {
            if (at.toText().size() <= longest)
                if (std::regex expression(at.toText()); expression.mark_count() == 2)
                    return expression;
        } catch (const std::regex_error& error) {
            at.fail(msg::about(msg::badWorldPattern(), error.what()));
        }
        at.fail(msg::badWorldPattern());
    }

    /// The two groups of a pattern are a map's column and its row.
    void addPattern(const JsonCursor& at, const fs::path& folder, const std::string& world) {
        const std::regex expression = expressionOf(at.require("regexp"));
        const Vec2 step{at.numberOr("multiplierX", anyWorldPlace, 1),
                        at.numberOr("multiplierY", anyWorldPlace, 1)};
        const Vec2 offset{at.numberOr("offsetX", anyWorldPlace, 0),
                          at.numberOr("offsetY", anyWorldPlace, 0)};
        for (const fs::directory_entry& entry : entriesOf(folder)) {
            const std::string name = toUtf8(entry.path().filename());
            std::smatch parts;
            if (!std::regex_search(name, parts, expression) || !isLevelMap(entry.path()))
                continue;
            const Vec2 position = offset + step * Vec2{parseNumber(parts.str(1)).value_or(0),
                                                       parseNumber(parts.str(2)).value_or(0)};
            if (!anyWorldPlace.contains(position.x) || !anyWorldPlace.contains(position.y))
                at.fail(msg::about(inQuotes(name),
                                   msg::tilePastLimit(formatNumber(limits::coordinate))));
            addMap(entry.path(), world, position);
        }
        found.folders.insert(toUtf8(folder));
    }

    void addLdtk(const fs::path& file) {
        const fs::path real = withLinksFollowed(file);
        for (LevelEntry& level :
             ldtk::placedLevels(documentOf(real, log_)->cursor(), nameOfWorld(file))) {
            level.map = toUtf8(real);
            keep(std::move(level));
        }
    }

    ImportLog& log_;
    Names walked_;
    std::map<std::pair<std::string, std::string>, std::size_t> known_;
    std::map<std::string, std::string> worlds_;
};

} // namespace

bool holdsOnlyMaps(const fs::path& source) {
    std::error_code error;
    return hasEnding(source, ".world") || hasEnding(source, ".tiled-project") ||
           fs::is_directory(source, error);
}

FoundLevels findLevels(std::span<const std::string> sources, ImportLog& log) {
    LevelFinder finder(log);
    for (const std::string& source : sources)
        finder.add(pathFromUtf8(source));
    return std::move(finder.found);
}

} // namespace duskline
