#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "scene/file/link_text.h"
#include "scene/file/record_reader.h"
#include "scene/file/tile_text.h"
#include "scene/index.h"
#include "scene/picks.h"
#include "scene/project/commons.h"
#include "scene/project_file.h"
#include "scene/scene_file.h"
#include "scene/tables.h"
#include "scene/walk.h"

#include "scene/file/migrations.h"
#include "scene/file/state_text.h"
#include "scene/messages.h"
#include <limits>

namespace duskline {

namespace {

// A person types a layer's name, but only its id outlasts a renaming.
void resolveLayerNames(Scene& scene) {
    forEachObject(scene, [&](Object& object) {
        forEachSelector(object, [&](Selector& selector) {
            if (const Id named = layerOf(selector, scene); named != sceneId) {
                selector.layer = named;
                selector.layerName.clear();
            }
        });
    });
}

class SceneReader : RecordReader {
public:
    explicit SceneReader(const std::filesystem::path& folder, CommonsSource commons = {},
                         ObjectVisitor visit = {})
        : RecordReader(folder), commons_(std::move(commons)), visit_(std::move(visit)) {}

    SceneFile read(const JsonCursor& root,
                   std::span<const Migration> migrations = formatMigrations()) {
        const int version =
            root.requireFormat("duskline", migrations.back().version, msg::aScene());
        // A file that is typed by hand often has no version, or an example's.
        const bool isLater = root.given("perspective") || root.given("project");
        migrateBy({migrations, std::max(version, isLater ? 2 : 1)});
        SceneFile result;
        if (const auto exported = root.find("exported"); exported && exported->toBool())
            result.author = Author::Exporter;
        Scene& scene = result.scene;
        if (const auto presets = root.given("presets"))
            readPresets(*presets);
        scene = readScene(root, {"format", "version", "exported", "presets", "layers", "states",
                                 "sheets", "map", "project"});
        scene.presets = presets();
        if (const auto sheets = root.given("sheets"))
            sheets->forEachMember([&](const std::string& name, const JsonCursor& at) {
                scene.sheets.emplace(name, Shared(readSheet(at, context.paths)));
            });
        if (const auto map = root.given("map"))
            scene.map = readMapLink(*map);
        if (const auto project = root.given("project"))
            link(scene, readProjectLink(*project, context));
        makeIdsUnique(scene);
        resolveLayerNames(scene);
        // A state may change one of the project's rules, so those come first.
        if (scene.project && commons_)
            followProject(scene);
        if (const auto states = root.given("states"))
            scene.states = withSharedStates(readStates(*states, scene, context), scene);
        return result;
    }

private:
    Scene readScene(const JsonCursor& at, KeyList readElsewhere) {
        Scene scene;
        readRecord(at, recordOf(scene), readElsewhere);
        if (at.given("project"))
            for (const Property* row : given())
                if (isOfDay(*row))
                    dayKeys_.emplace(row->key);
        at.forEachIn("layers",
                     [&](const JsonCursor& layer) { scene.layers.push_back(readLayer(layer)); });
        return scene;
    }

    void link(Scene& scene, ProjectLink project) const {
        project.pinned.dayKeys = dayKeys_;
        for (const auto& [name, preset] : scene.presets)
            project.pinned.presets.insert(name);
        scene.project = std::move(project);
        freeIdsOfRules(scene);
    }

    void followProject(Scene& scene) const {
        ProjectLink& project = scene.project.value();
        Shared<Commons> commons;
        try {
            commons = commons_(project.file);
        } catch (const Error& error) {
            project.failure = error.what();
            return;
        }
        scene = withCommons(std::move(scene), commons);
    }

    MapLink readMapLink(const JsonCursor& at) {
        at.refuseKeysOtherThan({"file", "level", "level_id", "origin", "departed", "imported"});
        MapLink link{context.paths.toAbsolute(at.require("file").toText()), at.textOr("level"),
                     at.textOr("level_id")};
        if (const auto origin = at.given("origin"))
            link.origin = origin->toPoint({-limits::coordinate, limits::coordinate});
        at.forEachIn("departed", [&](const JsonCursor& entry) {
            entry.refuseKeysOtherThan({"id", "visible", "locked", "shelved", "layer", "behind"});
            const auto idUnder = [&](std::string_view key) {
                return Id(
                    entry.numberOr(key, {0, std::numeric_limits<std::int32_t>::max()}, sceneId));
            };
            link.departures.push_back(
                {idUnder("id"), entry.boolOr("visible", true), entry.boolOr("locked", false),
                 entry.boolOr("shelved", false), idUnder("layer"), idUnder("behind")});
        });
        if (const auto imported = at.given("imported"))
            link.imported = Shared(readScene(*imported, {"layers"}));
        return link;
    }

    Layer readLayer(const JsonCursor& at) {
        Layer layer;
        layer.id = readId(at);
        readRecord(at, recordOf(layer), {"id", "objects"});
        if (const auto objects = at.find("objects")) {
            layer.objects.reserve(visit_ ? 0 : objects->json().size());
            objects->forEachElement([&](const JsonCursor& text) {
                Object object = readObject(text);
                if (visit_)
                    visit_(object);
                else
                    layer.objects.push_back(std::move(object));
            });
        }
        return layer;
    }

    CommonsSource commons_;
    ObjectVisitor visit_;
    Names dayKeys_;
};

} // namespace

SceneFile parseScene(std::string_view text, const std::filesystem::path& file) {
    return parseScene(text, file, realFolderOf(file), [](const std::string& project) {
        return loadProject(pathFromUtf8(project)).commons;
    });
}

SceneFile parseScene(std::string_view text, const std::filesystem::path& file,
                     const std::filesystem::path& folder, const CommonsSource& commons) {
    if (isProjectPath(file))
        failAt(file, msg::isAProject());
    for (const char* ending : {".tmx", ".tmj", ".ldtk", ".png", ".jpg", ".jpeg"})
        if (equalIgnoringAsciiCase(toUtf8(file.extension()), ending))
            failAt(file, msg::notAScene());
    const JsonCursor::Source source{text, file};
    const Json root = parseJson(text, file, JsonKind::Scene);
    return SceneReader(folder, commons).read(JsonCursor(root, source));
}

SceneFile parseSceneWith(std::string_view text, const std::filesystem::path& file,
                         std::span<const Migration> migrations) {
    const JsonCursor::Source source{text, file};
    const Json root = parseJson(text, file, JsonKind::Scene);
    return SceneReader(realFolderOf(file)).read(JsonCursor(root, source), migrations);
}

SceneFile scanScene(std::string_view text, const std::filesystem::path& file,
                    const ObjectVisitor& visit) {
    const JsonCursor::Source source{text, file};
    const Json root = parseJson(text, file, JsonKind::Scene);
    return SceneReader(realFolderOf(file), {}, visit).read(JsonCursor(root, source));
}

Object parseObject(std::string_view text, const std::filesystem::path& folder) {
    const JsonCursor::Source source{text, "the object"};
    const Json root = parseJson(text, source.file);
    return RecordReader(folder).readObject(JsonCursor(root, source));
}

Value parseValue(std::string_view text, const Property& property,
                 const std::filesystem::path& folder) {
    const JsonCursor::Source source{text, "the value of " + inQuotes(property.key)};
    const Json root = parseJson(text, source.file);
    ReadContext context{ScenePaths(folder)};
    return readValue(JsonCursor(root, source), property, context);
}

SceneFile loadScene(const std::filesystem::path& file) {
    try {
        return parseScene(readFile(file, limits::sceneFileBytes), file);
    } catch (const std::bad_alloc&) {
        failAt(file, msg::noMemoryToOpen());
    }
}

} // namespace duskline
