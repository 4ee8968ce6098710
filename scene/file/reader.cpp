#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "scene/file/json_cursor.h"
#include "scene/file/scene_paths.h"
#include "scene/index.h"
#include "scene/scene_file.h"
#include "scene/tables.h"

#include <limits>

namespace duskline {

namespace {

using KeyList = std::initializer_list<std::string_view>;

bool isAmong(std::string_view key, KeyList keys) {
    return std::find(keys.begin(), keys.end(), key) != keys.end();
}

UnknownKeys keysOtherThan(const JsonCursor& at, KeyList known) {
    UnknownKeys unknown;
    at.forEachMember([&](const std::string& key, const JsonCursor& value) {
        if (!isAmong(key, known))
            unknown.push_back({"", key, {formatJson(value.json())}});
    });
    return unknown;
}

template <class T, class ReadPlain>
Animated<T> readAnimated(const JsonCursor& at, const Property& property, ReadPlain readPlain) {
    if (!at.json().is_object() || !at.find("keys"))
        return readPlain(at);
    if (!property.keyable)
        at.fail("this property cannot have keys");
    std::vector<Key<T>> keys;
    const JsonCursor list = at.require("keys");
    list.forEachElement([&](const JsonCursor& key) {
        const std::optional<JsonCursor> ease = key.find("ease");
        keys.push_back({key.require("hour").toNumber({0, hoursPerDay}),
                        readPlain(key.require("value")),
                        ease ? Ease(ease->toChoice(easeNames)) : Ease::Linear,
                        keysOtherThan(key, {"hour", "value", "ease"})});
    });
    if (keys.empty())
        list.fail("there must be at least one key");
    return Animated<T>(std::move(keys), keysOtherThan(at, {"keys"}));
}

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

void checkFormat(const JsonCursor& root) {
    const std::optional<JsonCursor> format =
        root.json().is_object() ? root.find("format") : std::nullopt;
    if (!format)
        root.fail(R"(not a Duskline scene: it lacks "format": "duskline")");
    if (format->json() != "duskline")
        format->failExpecting(R"("duskline")");
    if (const std::optional<JsonCursor> version = root.find("version")) {
        if (version->json().is_number() && version->json() > formatVersion)
            version->fail("the file is of format version " + formatJson(version->json()) +
                          ", and this Duskline reads up to version " +
                          std::to_string(formatVersion));
        if (version->json() != formatVersion)
            version->failExpecting(std::to_string(formatVersion));
    }
}

class SceneReader {
public:
    explicit SceneReader(const std::filesystem::path& file) : paths_(file) {}

    SceneFile read(const JsonCursor& root) {
        checkFormat(root);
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
                record.set(*property, readValue(value, *property));
            else if (section.empty() && record.table->hasSection(key))
                readRecord(value, record, {}, key);
            else
                record.fields->unknown.push_back({section, key, {formatJson(value.json())}});
        });
    }

    Value readValue(const JsonCursor& at, const Property& property) {
        switch (property.kind) {
        case Kind::Toggle:
            return at.toBool();
        case Kind::Choice:
            return at.toChoice(property.choices);
        case Kind::Text:
            return at.toText();
        case Kind::ImagePath:
            return paths_.toAbsolute(at.toText());
        case Kind::Number:
            return readAnimated<double>(
                at, property, [&](const JsonCursor& v) { return v.toNumber(property.valid); });
        case Kind::Point:
            return readAnimated<Vec2>(at, property, [&](const JsonCursor& v) {
                return v.toPoint(property.valid, property.isFactor);
            });
        case Kind::Color:
            return readAnimated<Color>(at, property,
                                       [](const JsonCursor& v) { return v.toColor(); });
        case Kind::Custom:
            break;
        }
        CustomProperties properties;
        at.forEachMember([&](const std::string& name, const JsonCursor& value) {
            properties.emplace(name, toCustomValue(value.json()));
        });
        return properties;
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
