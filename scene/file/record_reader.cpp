#include "scene/file/record_reader.h"

#include "base/text.h"
#include "scene/presets.h"

#include <limits>

namespace duskline {

namespace {

template <class Variant>
Variant makeOfType(const JsonCursor& at, const std::vector<Variant>& known) {
    const std::string type = at.require("type").toText();
    for (const Variant& candidate : known)
        if (equalIgnoringAsciiCase(typeOf(candidate), type))
            return candidate;
    Variant foreign;
    foreign.template emplace<std::variant_size_v<Variant> - 1>().type = type;
    return foreign;
}

} // namespace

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

Object RecordReader::readObject(const JsonCursor& at) {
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

void RecordReader::readPresets(const JsonCursor& list) {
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

// What a linked light says for itself is what it overrides.
void RecordReader::readLight(const JsonCursor& at, Light& light, KeyList readElsewhere) {
    readRecord(at, recordOf(light), readElsewhere);
    if (light.preset.empty())
        return;
    for (const Property* row : given_)
        if (isShared(*row))
            light.overrides.emplace(row->key);
}

std::vector<Effect> RecordReader::readEffects(const JsonCursor& list) {
    std::vector<Effect> effects;
    list.forEachElement([&](const JsonCursor& at) {
        if (effects.size() == limits::effectsPerSprite)
            at.fail(msg::tooManyEffects(std::to_string(effects.size())));
        readRecord(at, recordOf(effects.emplace_back(makeOfType(at, effectTypes_))), {"type"});
    });
    return effects;
}

void RecordReader::readRecord(const JsonCursor& at, Record record, KeyList readElsewhere) {
    given_.clear();
    readSection(at, record, readElsewhere, {});
    migrations_.convert(record, given_);
}

void RecordReader::readSection(const JsonCursor& at, Record record, KeyList readElsewhere,
                               const std::string& section) {
    at.forEachMember([&](const std::string& key, const JsonCursor& value) {
        if (isAmong(key, readElsewhere))
            return;
        if (const Property* property = migrations_.find(*record.table, section, key)) {
            record.set(*property, readValue(value, *property, context));
            given_.push_back(property);
        } else if (section.empty() && migrations_.hasSection(*record.table, key)) {
            readSection(value, record, {}, key);
        } else {
            record.fields->unknown.push_back({section, key, {formatJson(value.json())}});
        }
    });
}

} // namespace duskline
