#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "scene/file/value_reader.h"
#include "scene/index.h"
#include "scene/scene_file.h"
#include "scene/tables.h"

#include <limits>

namespace duskline {

namespace {

// An id that cannot be used counts as missing, and makeIdsUnique() gives a new one.
Id readId(const JsonCursor& at) {
    const std::optional<JsonCursor> id = at.find("id");
    if (!id)
        return sceneId;
    if (!id->json().is_number_integer())
        id->failExpecting("a whole number");
    const auto number = id->json().get<double>();
    return Range{1, std::numeric_limits<std::int32_t>::max()}.contains(number) ? Id(number)
                                                                               : sceneId;
}

class SceneReader {
public:
    explicit SceneReader(const std::filesystem::path& file) : paths_(file) {}

    SceneFile read(const JsonCursor& root) {
        root.requireFormat("duskline", formatVersion, "a Duskline scene");
        SceneFile result;
        if (const auto exported = root.find("exported"); exported && exported->toBool())
            result.author = Author::Exporter;
        readRecord(root, recordOf(result.scene), {"format", "version", "exported", "layers"});
        if (const auto layers = root.find("layers"))
            layers->forEachElement(
                [&](const JsonCursor& at) { result.scene.layers.push_back(readLayer(at)); });
        makeIdsUnique(result.scene);
        return result;
    }

private:
    Layer readLayer(const JsonCursor& at) {
        Layer layer;
        layer.id = readId(at);
        readRecord(at, recordOf(layer), {"id", "objects"});
        if (const auto objects = at.find("objects")) {
            layer.objects.reserve(objects->json().size());
            objects->forEachElement(
                [&](const JsonCursor& object) { layer.objects.push_back(readObject(object)); });
        }
        return layer;
    }

    Object readObject(const JsonCursor& at) {
        Object object = makeOfType(at, objectTypes_);
        entityOf(object).id = readId(at);
        if (auto* sprite = std::get_if<Sprite>(&object)) {
            readRecord(at, recordOf(object), {"type", "id", "effects"});
            if (const auto effects = at.find("effects"))
                sprite->effects = readEffects(*effects);
        } else {
            readRecord(at, recordOf(object), {"type", "id"});
        }
        return object;
    }

    std::vector<Effect> readEffects(const JsonCursor& list) {
        std::vector<Effect> effects;
        list.forEachElement([&](const JsonCursor& at) {
            if (effects.size() == limits::effectsPerSprite)
                at.fail("a sprite can have at most " + std::to_string(effects.size()) + " effects");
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

    void readRecord(const JsonCursor& at, Record record, KeyList readElsewhere,
                    const std::string& section = {}) {
        at.forEachMember([&](const std::string& key, const JsonCursor& value) {
            if (isAmong(key, readElsewhere))
                return;
            if (const Property* property = record.table->find(section, key))
                record.set(*property, readValue(value, *property, paths_));
            else if (section.empty() && record.table->hasSection(key))
                readRecord(value, record, {}, key);
            else
                record.fields->unknown.push_back({section, key, {formatJson(value.json())}});
        });
    }

    ScenePaths paths_;
    std::vector<Object> objectTypes_ = knownTypes<Object>();
    std::vector<Effect> effectTypes_ = knownTypes<Effect>();
};

} // namespace

SceneFile parseScene(std::string_view text, const std::filesystem::path& file) {
    const JsonCursor::Source source{text, file};
    const Json root = parseJson(text, file);
    return SceneReader(file).read(JsonCursor(root, source));
}

SceneFile loadScene(const std::filesystem::path& file) {
    return parseScene(readFile(file, limits::sceneFileBytes), file);
}

} // namespace duskline
