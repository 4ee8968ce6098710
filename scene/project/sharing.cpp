#include "scene/project/sharing.h"

#include "scene/index.h"
#include "scene/picks.h"
#include "scene/presets.h"

namespace duskline {

namespace {

class Lifter {
public:
    explicit Lifter(const Scene& scene)
        : scene_(scene), index_(scene), commons_(*scene.project.value().commons) {}

    Commons run(const OwnParts& parts) {
        if (const Scene* shared = sharedDayOf(scene_); shared && !parts.dayKeys.empty()) {
            Scene day = *shared;
            for (const std::string& key : parts.dayKeys)
                tableOf(day).find(key)->set(day, tableOf(day).find(key)->get(scene_));
            commons_.days[scene_.project.value().day] = Shared(std::move(day));
        }
        for (const std::string& name : parts.presets) {
            commons_.presets.erase(name);
            sharePreset(name);
        }
        for (const Override& each : parts.overrides)
            lift(each);
        for (const Id id : parts.objects)
            addRule(objectWithId(id));
        for (const State& state : scene_.states)
            if (parts.states.contains(state.name) && canBeShared(state))
                share(state);
        followPresets(commons_);
        return std::move(commons_);
    }

private:
    [[nodiscard]] const Object& objectWithId(Id id) const {
        const Place place = index_.find(id).value();
        return scene_.layers[place.layer].objects[place.object.value()];
    }

    /// With those that it follows, unless the project has them.
    void sharePreset(std::string name) {
        while (scene_.presets.contains(name) && !commons_.presets.contains(name)) {
            commons_.formerPresets.erase(name);
            name = (commons_.presets[name] = scene_.presets.at(name)).preset;
        }
    }

    void share(const State& state) {
        const auto known = std::ranges::find(commons_.states, state.name, &State::name);
        if (known != commons_.states.end())
            *known = state;
        else
            commons_.states.push_back(state);
        commons_.formerStates.erase(state.name);
    }

    void addRule(Object rule) {
        forEachSelector(rule, [&](Selector& selector) {
            selector = selectorInProject(selector, scene_, commons_);
        });
        if (!scene_.isFromProject(entityOf(rule).id))
            entityOf(rule).id = freeRuleId(commons_, rule);
        if (const auto* light = std::get_if<Light>(&rule))
            sharePreset(light->preset);
        commons_.rules.push_back(std::move(rule));
    }

    static void follow(Light& shared, const Light& own, const Property& row) {
        shared.overrides.erase(std::string(row.key));
        if (own.overrides.contains(row.key))
            shared.overrides.emplace(row.key);
        if (shared.preset.empty())
            shared.overrides.clear();
    }

    void lift(const Override& each) {
        Value value = each.value;
        if (const auto* selector = std::get_if<Selector>(&value))
            value = selectorInProject(*selector, scene_, commons_);
        if (each.row->key == "preset")
            sharePreset(std::get<std::string>(value));
        if (commons_.presets.contains(each.preset) && scene_.presets.contains(each.preset)) {
            Light& preset = commons_.presets.at(each.preset);
            each.row->set(preset, value);
            follow(preset, scene_.presets.at(each.preset), *each.row);
        }
        for (Object& rule : commons_.rules) {
            if (entityOf(rule).id != each.rule || !index_.find(each.rule))
                continue;
            recordOf(rule).set(*each.row, value);
            if (auto* light = std::get_if<Light>(&rule))
                follow(*light, std::get<Light>(objectWithId(each.rule)), *each.row);
        }
    }

    const Scene& scene_;
    const SceneIndex index_;
    Commons commons_;
};

constexpr std::array formerNamesOfKinds{&Commons::formerDays, &Commons::formerPresets,
                                        &Commons::formerStates};

template <class Map>
void renameKey(Map& map, const std::string& name, const std::string& newName) {
    if (auto entry = map.extract(name)) {
        entry.key() = newName;
        map.insert(std::move(entry));
    }
}

void renamePresetIn(Commons& commons, const std::string& name, const std::string& newName) {
    const auto follow = [&](std::string& named) { named = named == name ? newName : named; };
    renameKey(commons.presets, name, newName);
    for (auto& [other, preset] : commons.presets)
        follow(preset.preset);
    for (Object& rule : commons.rules)
        if (auto* light = std::get_if<Light>(&rule))
            follow(light->preset);
    for (State& state : commons.states)
        for (Change& change : state.changes)
            if (change.subject.kind == Subject::Kind::Preset)
                follow(change.subject.name);
}

} // namespace

bool canBeShared(const State& state) {
    return std::ranges::all_of(state.changes, [](const Change& change) {
        return change.subject.id == sceneId || change.subject.id > rulesLayerId;
    });
}

Commons lifted(const Scene& scene, const OwnParts& parts) {
    return Lifter(scene).run(parts);
}

Scene pushedUp(Scene scene, const OwnParts& parts) {
    const Shared commons(lifted(scene, parts));
    for (Layer& layer : scene.layers)
        std::erase_if(layer.objects, [&](const Object& object) {
            return parts.objects.contains(entityOf(object).id);
        });
    return withCommons(std::move(scene), commons, parts);
}

Scene withDayShared(Scene scene, const std::string& name) {
    ProjectLink& link = scene.project.value();
    Commons commons = *link.commons;
    Scene day;
    for (const Property& row : tableOf(day).rows)
        if (isOfDay(row))
            row.set(day, row.get(scene));
    commons.days[name] = Shared(std::move(day));
    commons.formerDays.erase(name);
    link.commons = Shared(std::move(commons));
    return withDay(std::move(scene), name);
}

bool isNameTaken(const Commons& commons, SharedKind kind, std::string_view name) {
    if ((commons.*formerNamesOfKinds.at(std::size_t(kind))).contains(name))
        return true;
    return kind == SharedKind::Day ? commons.days.contains(name)
           : kind == SharedKind::Preset
               ? commons.presets.contains(name)
               : std::ranges::count(commons.states, name, &State::name) > 0;
}

Commons renamed(Commons commons, SharedKind kind, const std::string& name,
                const std::string& newName) {
    FormerNames& former = commons.*formerNamesOfKinds.at(std::size_t(kind));
    if (newName.empty()) {
        if (kind == SharedKind::State)
            std::erase_if(commons.states, [&](const State& state) { return state.name == name; });
        else
            former[name] = {};
        return commons;
    }
    former.erase(newName);
    for (auto& [old, now] : former)
        now = now == name ? newName : now;
    former[name] = newName;
    if (kind == SharedKind::Day)
        renameKey(commons.days, name, newName);
    else if (kind == SharedKind::Preset)
        renamePresetIn(commons, name, newName);
    for (State& state : commons.states)
        if (kind == SharedKind::State && state.name == name)
            state.name = newName;
    return commons;
}

Commons withoutRules(Commons commons, const std::set<Id>& ids) {
    std::erase_if(commons.rules,
                  [&](const Object& rule) { return ids.contains(entityOf(rule).id); });
    for (State& state : commons.states)
        std::erase_if(state.changes,
                      [&](const Change& change) { return ids.contains(change.subject.id); });
    Names used;
    for (const Object& rule : commons.rules)
        forEachSelector(rule, [&](const Selector& selector) { used.insert(selector.sheet); });
    std::erase_if(commons.tilesets, [&](const auto& entry) { return !used.contains(entry.first); });
    return commons;
}

void followPresets(Commons& commons) {
    breakCircles(commons.presets);
    inheritDownChains(commons.presets);
    for (Object& rule : commons.rules)
        if (auto* light = std::get_if<Light>(&rule); light && presetOf(commons.presets, *light))
            inherit(*light, *presetOf(commons.presets, *light));
}

} // namespace duskline
