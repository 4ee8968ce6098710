#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "scene/file/tile_text.h"
#include "scene/file/value_reader.h"
#include "scene/index.h"
#include "scene/picks.h"
#include "scene/presets.h"
#include "scene/scene_file.h"
#include "scene/tables.h"
#include "scene/walk.h"

#include "scene/file/migrations.h"
#include "scene/file/state_text.h"
#include "scene/messages.h"
#include <limits>

namespace duskline {

namespace {

// An id that cannot be used counts as missing, and makeIdsUnique() gives a new one.
Id readId(const JsonCursor& at) {
    const std::optional<JsonCursor> id = at.find("id");
    if (!id)
        return sceneId;
    if (!id->json().is_number())
        id->failExpecting(msg::aWholeNumber());
    const auto number = double(id->toWhole({-1e18, 1e18}));
    return Range{1, std::numeric_limits<std::int32_t>::max()}.contains(number) ? Id(number)
                                                                               : sceneId;
}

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

class SceneReader {
public:
    explicit SceneReader(const std::filesystem::path& folder, ObjectVisitor visit = {})
        : context_{ScenePaths(folder)}, visit_(std::move(visit)) {}

    SceneFile read(const JsonCursor& root,
                   std::span<const Migration> migrations = formatMigrations()) {
        const int version =
            root.requireFormat("duskline", migrations.back().version, msg::aScene());
        // A file that is typed by hand often has no version, or an example's.
        migrations_ = {migrations, std::max(version, root.given("perspective") ? 2 : 1)};
        SceneFile result;
        if (const auto exported = root.find("exported"); exported && exported->toBool())
            result.author = Author::Exporter;
        Scene& scene = result.scene;
        if (const auto presets = root.given("presets"))
            readPresets(*presets);
        scene = readScene(root, {"format", "version", "exported", "presets", "layers", "states",
                                 "sheets", "map"});
        scene.presets = presets_;
        if (const auto sheets = root.given("sheets"))
            sheets->forEachMember([&](const std::string& name, const JsonCursor& at) {
                scene.sheets.emplace(name, Shared(readSheet(at, context_.paths)));
            });
        if (const auto map = root.given("map"))
            scene.map = readMapLink(*map);
        makeIdsUnique(scene);
        resolveLayerNames(scene);
        if (const auto states = root.given("states"))
            scene.states = readStates(*states, scene, context_);
        return result;
    }

    Object readObject(const JsonCursor& at) {
        Object object = makeOfType(at, objectTypes_);
        entityOf(object).id = readId(at);
        if (auto* sprite = std::get_if<Sprite>(&object)) {
            readRecord(at, recordOf(object), {"type", "id", "effects"});
            if (const auto effects = at.find("effects"))
                sprite->effects = readEffects(*effects);
        } else if (auto* light = std::get_if<Light>(&object)) {
            readLight(at, *light, {"type", "id"});
            if (const Light* preset = presetOf(presets_, *light))
                inherit(*light, *preset);
        } else {
            readRecord(at, recordOf(object), {"type", "id"});
        }
        return object;
    }

private:
    Scene readScene(const JsonCursor& at, KeyList readElsewhere) {
        Scene scene;
        readRecord(at, recordOf(scene), readElsewhere);
        at.forEachIn("layers",
                     [&](const JsonCursor& layer) { scene.layers.push_back(readLayer(layer)); });
        return scene;
    }

    void readPresets(const JsonCursor& list) {
        list.forEachMember([&](const std::string& name, const JsonCursor& at) {
            if (name.empty())
                at.fail(msg::presetUnnamed());
            readLight(at, presets_[name], {});
        });
        list.forEachMember([&](const std::string& name, const JsonCursor& at) {
            constexpr std::size_t longestChain = 16;
            std::vector<Light*> chain{&presets_.at(name)};
            while (presetOf(presets_, *chain.back()) != nullptr) {
                chain.push_back(&presets_.at(chain.back()->preset));
                if (std::ranges::count(chain, chain.back()) > 1)
                    at.require("preset").fail(msg::presetsInCircle(inQuotes(name)));
                if (chain.size() > longestChain)
                    at.require("preset").fail(msg::presetsTooDeep(std::to_string(longestChain)));
            }
        });
        inheritDownChains(presets_);
    }

    /// What a linked light says for itself is what it overrides.
    void readLight(const JsonCursor& at, Light& light, KeyList readElsewhere) {
        readRecord(at, recordOf(light), readElsewhere);
        if (light.preset.empty())
            return;
        for (const Property* row : given_)
            if (isShared(*row))
                light.overrides.emplace(row->key);
    }

    MapLink readMapLink(const JsonCursor& at) {
        at.refuseKeysOtherThan({"file", "level", "level_id", "origin", "departed", "imported"});
        MapLink link{context_.paths.toAbsolute(at.require("file").toText()), at.textOr("level"),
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

    std::vector<Effect> readEffects(const JsonCursor& list) {
        std::vector<Effect> effects;
        list.forEachElement([&](const JsonCursor& at) {
            if (effects.size() == limits::effectsPerSprite)
                at.fail(msg::tooManyEffects(std::to_string(effects.size())));
            readRecord(at, recordOf(effects.emplace_back(makeOfType(at, effectTypes_))), {"type"});
        });
        return effects;
    }

    template <class Variant>
    static Variant makeOfType(const JsonCursor& at, const std::vector<Variant>& known) {
        const std::string type = at.require("type").toText();
        for (const Variant& candidate : known)
            if (equalIgnoringAsciiCase(typeOf(candidate), type))
                return candidate;
        Variant foreign;
        foreign.template emplace<std::variant_size_v<Variant> - 1>().type = type;
        return foreign;
    }

    void readRecord(const JsonCursor& at, Record record, KeyList readElsewhere) {
        given_.clear();
        readSection(at, record, readElsewhere, {});
        migrations_.convert(record, given_);
    }

    void readSection(const JsonCursor& at, Record record, KeyList readElsewhere,
                     const std::string& section) {
        at.forEachMember([&](const std::string& key, const JsonCursor& value) {
            if (isAmong(key, readElsewhere))
                return;
            if (const Property* property = migrations_.find(*record.table, section, key)) {
                record.set(*property, readValue(value, *property, context_));
                given_.push_back(property);
            } else if (section.empty() && migrations_.hasSection(*record.table, key)) {
                readSection(value, record, {}, key);
            } else {
                record.fields->unknown.push_back({section, key, {formatJson(value.json())}});
            }
        });
    }

    MigrationPath migrations_;
    std::vector<const Property*> given_; ///< By the record that was read last.
    ReadContext context_;
    ObjectVisitor visit_;
    Presets presets_;
    std::vector<Object> objectTypes_ = knownTypes<Object>();
    std::vector<Effect> effectTypes_ = knownTypes<Effect>();
};

} // namespace

SceneFile parseScene(std::string_view text, const std::filesystem::path& file) {
    return parseScene(text, file, realFolderOf(file));
}

SceneFile parseScene(std::string_view text, const std::filesystem::path& file,
                     const std::filesystem::path& folder) {
    for (const char* ending : {".tmx", ".tmj", ".ldtk", ".png", ".jpg", ".jpeg"})
        if (equalIgnoringAsciiCase(toUtf8(file.extension()), ending))
            failAt(file, msg::notAScene());
    const JsonCursor::Source source{text, file};
    const Json root = parseJson(text, file, JsonKind::Scene);
    return SceneReader(folder).read(JsonCursor(root, source));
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
    return SceneReader(realFolderOf(file), visit).read(JsonCursor(root, source));
}

Object parseObject(std::string_view text, const std::filesystem::path& folder) {
    const JsonCursor::Source source{text, "the object"};
    const Json root = parseJson(text, source.file);
    return SceneReader(folder).readObject(JsonCursor(root, source));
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
