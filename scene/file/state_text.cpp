#include "scene/file/state_text.h"

#include "base/text.h"
#include "scene/messages.h"
#include "scene/states/state_overlay.h"
#include "scene/value_text.h"

#include <limits>

namespace duskline {

namespace {

/// A person types a name, but only an id outlasts a renaming. Nothing if there is none of that
/// name.
std::optional<Id> idNamedBy(const JsonCursor& at, const Scene& scene) {
    if (!at.json().is_string())
        return Id(at.toWhole({1, std::numeric_limits<std::int32_t>::max()}));
    for (const Layer& layer : scene.layers)
        for (const Object& object : layer.objects)
            if (entityOf(object).name == at.toText())
                return entityOf(object).id;
    const auto layer = std::ranges::find(scene.layers, at.toText(), &Layer::name);
    return layer != scene.layers.end() ? std::optional(layer->id) : std::nullopt;
}

std::optional<Subject> readSubject(const JsonCursor& at, const Scene& scene) {
    if (const auto tag = at.given("tag"))
        return Subject{.kind = Subject::Kind::Tag, .name = tag->toText()};
    if (const auto preset = at.given("preset"))
        return Subject{.kind = Subject::Kind::Preset, .name = preset->toText()};
    if (at.boolOr("all_lights", false))
        return Subject{Subject::Kind::AllLights};
    const auto object = at.given("object");
    const std::optional<Id> id = object ? idNamedBy(*object, scene) : sceneId;
    const auto effect = at.given("effect");
    return id ? std::optional(Subject{.id = *id,
                                      .effect = effect ? std::optional(std::size_t(effect->toWhole(
                                                             {0, limits::effectsPerSprite})))
                                                       : std::nullopt})
              : std::nullopt;
}

const Table* tableFor(const Subject& subject, const Scene& scene, const SceneIndex& index) {
    if (subject.kind != Subject::Kind::One)
        return &tableOf(Light());
    const auto record = recordAt(scene, index, subject.id, subject.effect);
    return record ? record->table : nullptr;
}

void readChange(const JsonCursor& at, const Scene& scene, const SceneIndex& index,
                ReadContext& context, State& state) {
    at.refuseKeysOtherThan(
        {"object", "effect", "tag", "preset", "all_lights", "set", "to", "scale", "by"});
    const bool scales = at.given("scale").has_value();
    const JsonCursor key = at.require(scales ? "scale" : "set");
    const JsonCursor value = at.require(scales ? "by" : "to");
    const std::optional<Subject> subject = readSubject(at, scene);
    const Table* table = subject ? tableFor(*subject, scene, index) : nullptr;
    const Property* row = table != nullptr ? table->find(key.toText()) : nullptr;
    if (!subject || row == nullptr) {
        state.foreignChanges.push_back({formatJson(at.json())});
        return;
    }
    if (!canChange(*row) || (scales && !canScale(*row)))
        key.fail(scales ? msg::cannotBeScaled(inQuotes(row->key))
                        : msg::cannotBeInState(inQuotes(row->key)));
    Property read = scales ? factorRowOf(*row) : *row;
    read.keyable = row->keyable || state.isCue();
    state.changes.emplace_back(*subject, *row, scales, readValue(value, read, context));
}

std::string formatChange(const Change& change, bool isCue, ScenePaths& paths) {
    const Subject& subject = change.subject;
    JsonParts members;
    members.addNumber("object", subject.id);
    if (subject.effect)
        members.add("effect", std::to_string(*subject.effect));
    if (subject.kind == Subject::Kind::AllLights)
        members.add("all_lights", "true");
    else if (subject.kind != Subject::Kind::One)
        members.add(subject.kind == Subject::Kind::Tag ? "tag" : "preset",
                    formatText(subject.name));
    members.addText(change.scales ? "scale" : "set", change.row->key);
    const Value value =
        change.row->isPath() ? paths.toWritten(std::get<std::string>(change.value)) : change.value;
    members.add(change.scales ? "by" : "to",
                formatValue(*change.row, value, JsonParts::oneLine, isCue ? "second" : "hour"));
    return members.asObject();
}

} // namespace

std::vector<State> readStates(const JsonCursor& list, const Scene& scene, ReadContext& context) {
    const SceneIndex index(scene);
    std::vector<State> states;
    list.forEachElement([&](const JsonCursor& at) {
        State state{at.require("name").toText()};
        if (state.name.empty() || std::ranges::count(states, state.name, &State::name) > 0)
            at.require("name").fail(msg::stateNameTaken(inQuotes(state.name)));
        if (states.size() == limits::statesPerScene)
            at.fail(msg::tooManyStates(std::to_string(states.size())));
        state.length = at.numberOr("length", State::durations, 0);
        state.fadeIn = at.numberOr("fade_in", State::durations, state.usualFadeIn());
        state.fadeOut = at.numberOr("fade_out", State::durations, state.fadeOut);
        state.holds = at.boolOr("holds", false);
        if (const auto events = at.given("events"))
            events->forEachMember([&](const std::string& name, const JsonCursor& second) {
                state.events[name] = second.toNumber(State::durations);
            });
        context.keysAreInSeconds = state.isCue();
        at.forEachIn("changes", [&](const JsonCursor& change) {
            readChange(change, scene, index, context, state);
        });
        context.keysAreInSeconds = false;
        state.unknown = keysOtherThan(
            at, {"name", "length", "fade_in", "fade_out", "holds", "events", "changes"});
        states.push_back(std::move(state));
    });
    return states;
}

std::string formatStates(std::span<const State> states, const Scene& scene, ScenePaths& paths,
                         int depth) {
    const SceneIndex index(scene);
    JsonParts list(depth);
    for (const State& state : states) {
        JsonParts members;
        members.add("name", formatText(state.name));
        members.addNumber("length", state.length);
        if (state.fadeIn != state.usualFadeIn())
            members.add("fade_in", formatNumber(state.fadeIn));
        if (state.fadeOut != State().fadeOut)
            members.add("fade_out", formatNumber(state.fadeOut));
        if (state.holds)
            members.add("holds", "true");
        JsonParts events;
        for (const auto& [name, second] : state.events)
            events.add(name, formatNumber(second));
        if (!events.empty())
            members.add("events", events.asObject());
        members.addUnknown(state.unknown);
        JsonParts changes(list.innerDepth());
        for (const Change& change : state.changes)
            if (const Table* table = tableFor(change.subject, scene, index);
                table && table->find(change.row->key) == change.row)
                changes.add(formatChange(change, state.isCue(), paths));
        for (const JsonText& foreign : state.foreignChanges)
            changes.add(foreign.text);
        members.addList("changes", changes);
        list.add(members.asObject());
    }
    return list.asList();
}

} // namespace duskline
