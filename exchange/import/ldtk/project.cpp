#include "exchange/import/ldtk/project.h"

#include "base/files.h"
#include "base/text.h"
#include "exchange/import/ldtk/level.h"
#include "exchange/import/ldtk/tilesets.h"
#include "exchange/messages.h"

namespace duskline::ldtk {

namespace {

/// Calls visit(world, level) for each level.
template <class Visitor>
void forEachLevel(const JsonCursor& project, Visitor visit) {
    project.forEachIn("levels", [&](const JsonCursor& level) { visit(std::string(), level); });
    project.forEachIn("worlds", [&](const JsonCursor& world) {
        world.forEachIn("levels",
                        [&](const JsonCursor& level) { visit(world.textOr("identifier"), level); });
    });
}

std::size_t indexOfLevel(const JsonCursor& project, const MapLink& link) {
    std::size_t count = 0;
    std::size_t best = 0;
    int bestScore = 0;
    forEachLevel(project, [&](const std::string& world, const JsonCursor& level) {
        const std::string name = level.textOr("identifier");
        const int score = !link.levelId.empty() && level.textOr("iid") == link.levelId     ? 3
                          : link.level == name || link.level == world + '/' + name         ? 2
                          : link.level.empty() || equalIgnoringAsciiCase(link.level, name) ? 1
                                                                                           : 0;
        if (score > bestScore) {
            bestScore = score;
            best = count;
        }
        ++count;
    });
    // LDtk numbers levels by itself, so the name of one that was deleted passes to the next.
    if (bestScore < 3 && !link.levelId.empty())
        failAt(pathFromUtf8(link.file), msg::levelLeftProject(inQuotes(link.level)));
    if (bestScore > 0)
        return best;
    constexpr std::size_t mostNamed = 40;
    std::string known;
    const std::vector<std::string> names = levelNames(project);
    for (std::size_t i = 0; i < std::min(names.size(), mostNamed); ++i)
        known += (i == 0 ? "" : ", ") + names[i];
    const Message lack =
        link.level.empty() ? msg::noLevel() : msg::noSuchLevel(inQuotes(link.level));
    const Message listed =
        names.size() > mostNamed ? msg::andMore(known) : Message::verbatim(known);
    failAt(pathFromUtf8(link.file), names.empty() ? lack : msg::itsLevelsAre(lack, listed));
}

} // namespace

std::vector<std::string> levelNames(const JsonCursor& project) {
    std::map<std::string, int> uses;
    forEachLevel(project, [&](const std::string&, const JsonCursor& level) {
        ++uses[level.textOr("identifier")];
    });
    std::vector<std::string> names;
    forEachLevel(project, [&](const std::string& world, const JsonCursor& level) {
        const std::string name = level.textOr("identifier");
        names.push_back(uses[name] > 1 ? world + '/' + name : name);
    });
    return names;
}

std::vector<LevelEntry> placedLevels(const JsonCursor& project, const std::string& name) {
    const std::vector<std::string> names = levelNames(project);
    std::vector<LevelEntry> levels;
    const auto addLevelsOf = [&](const JsonCursor& world, const std::string& title) {
        const bool isLinear = world.textOr("worldLayout").starts_with("Linear");
        world.forEachIn("levels", [&](const JsonCursor& at) {
            LevelEntry& level = levels.emplace_back();
            level.name = level.level = names.at(levels.size() - 1);
            level.levelId = at.textOr("iid");
            level.bounds.max = {at.numberOr("pxWid", anyPlace, 0),
                                at.numberOr("pxHei", anyPlace, 0)};
            if (isLinear || !at.given("worldX"))
                return;
            const double depth = at.numberOr("worldDepth", anyPlace, 0);
            level.world = depth == 0 ? title : title + ", depth " + formatNumber(depth);
            level.position = {at.numberOr("worldX", anyPlace, 0),
                              at.numberOr("worldY", anyPlace, 0)};
        });
    };
    addLevelsOf(project, name);
    project.forEachIn("worlds", [&](const JsonCursor& world) {
        addLevelsOf(world, name + '/' + world.textOr("identifier"));
    });
    return levels;
}

Scene readProject(const JsonCursor& project, MapLink& link, const Sheets& existing,
                  ImportLog& log) {
    const std::filesystem::path file = pathFromUtf8(link.file);
    const std::size_t chosen = indexOfLevel(project, link);
    const JsonCursor defs = project.require("defs");
    Scene scene;
    std::size_t index = 0;
    forEachLevel(project, [&](const std::string&, const JsonCursor& level) {
        if (index++ != chosen)
            return;
        link.level = levelNames(project)[chosen];
        link.levelId = level.textOr("iid");
        if (level.given("layerInstances") || !level.given("externalRelPath")) {
            scene = readLevel(level, defs, file, existing, log);
            return;
        }
        const std::filesystem::path own = pathFrom(file, level.textOr("externalRelPath"));
        const std::string text = log.read(own);
        const Json json = parseJson(text, own);
        const JsonCursor::Source source{text, own};
        scene = readLevel(JsonCursor(json, source), defs, file, existing, log);
    });
    return scene;
}

} // namespace duskline::ldtk
