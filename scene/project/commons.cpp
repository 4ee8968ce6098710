#include "scene/project/commons.h"

#include "scene/index.h"
#include "scene/presets.h"
#include "scene/walk.h"

#include <utility>

namespace duskline {

namespace {

/// Follows a renaming, or the undoing of one.
template <class Has>
std::string followed(const std::string& name, const FormerNames& before, const FormerNames& after,
                     Has has) {
    if (name.empty() || has(name))
        return name;
    if (std::string now = presentName(after, name); now != name)
        return now;
    for (const auto& [old, now] : before)
        if (now == name && has(old))
            return old;
    return name;
}

bool hasState(const Commons& commons, const std::string& name) {
    return std::ranges::count(commons.states, name, &State::name) > 0;
}

void applyOverride(const Override& each, Object& object) {
    const Record record = recordOf(object);
    if (record.table->find(each.row->key) != each.row)
        return;
    record.set(*each.row, each.value);
    if (auto* light = std::get_if<Light>(&object); light && isShared(*each.row))
        light->overrides.emplace(each.row->key);
}

class Rebase {
public:
    Rebase(Scene& scene, const Shared<Commons>& commons, const OwnParts& dropped)
        : scene_(scene), link_(scene.project.value()), own_(ownPartsOf(scene) - dropped),
          hadDay_(sharedDayOf(scene) != nullptr),
          before_(link_.commons ? link_.commons : Shared(Commons())), now_(*commons) {
        link_.commons = commons;
        link_.failure.clear();
    }

    void run() {
        std::erase_if(scene_.layers, [](const Layer& layer) { return layer.id == rulesLayerId; });
        std::erase_if(scene_.states,
                      [&](const State& state) { return !own_.states.contains(state.name); });
        followPresetNames();
        takeDay();
        takeRules();
        takePresets();
        for (State& state : scene_.states)
            rename(state);
        scene_.states = withSharedStates(std::move(scene_.states), scene_);
        link_.pinned = {};
        link_.pinned = own_ - ownPartsOf(scene_);
        link_.pinned.states.clear();
        link_.pinned.objects.clear();
    }

private:
    void followPresetNames() {
        const auto follow = [&](std::string& name) {
            name = followed(name, before_->formerPresets, now_.formerPresets,
                            [&](const std::string& known) {
                                return now_.presets.contains(known) || own_.presets.contains(known);
                            });
        };
        forEachObject(scene_, [&](Object& object) {
            if (auto* light = std::get_if<Light>(&object))
                follow(light->preset);
        });
        for (auto& [name, preset] : scene_.presets)
            follow(preset.preset);
        for (Override& each : own_.overrides) {
            follow(each.preset);
            if (each.row->key == "preset")
                follow(std::get<std::string>(each.value));
        }
        for (State& state : scene_.states)
            for (Change& change : state.changes)
                if (change.subject.kind == Subject::Kind::Preset)
                    follow(change.subject.name);
    }

    void rename(State& state) const {
        const std::string name =
            followed(state.name, before_->formerStates, now_.formerStates,
                     [&](const std::string& known) { return hasState(now_, known); });
        if (std::ranges::count(scene_.states, name, &State::name) == 0)
            state.name = name;
    }

    void takeDay() {
        link_.day = followed(link_.day, before_->formerDays, now_.formerDays,
                             [&](const std::string& known) { return now_.days.contains(known); });
        const Scene* day = sharedDayOf(scene_);
        if (day == nullptr && hadDay_) // It keeps the one that has been taken from under it.
            link_.day.clear();
        for (const Property& row : tableOf(scene_).rows)
            if (day != nullptr && isOfDay(row) && !own_.dayKeys.contains(row.key))
                row.set(scene_, row.get(*day));
    }

    void takeRules() {
        std::vector<const Object*> repeated;
        forEachObject(std::as_const(scene_), [&](const Object& object) {
            if (canBeRule(object))
                repeated.push_back(&object);
        });
        Layer layer;
        layer.id = rulesLayerId;
        layer.name = "Project";
        layer.lit = false; // Fog and halos are drawn over the frontmost lit layer.
        for (const Object& shared : now_.rules) {
            std::optional<Object> rule = ruleInLevel(shared, now_, scene_);
            if (!rule || std::ranges::any_of(
                             repeated, [&](const Object* own) { return areTwins(*own, *rule); }))
                continue;
            for (const Override& each : own_.overrides)
                if (each.rule == entityOf(shared).id)
                    applyOverride(each, *rule);
            layer.objects.push_back(std::move(*rule));
        }
        scene_.layers.push_back(std::move(layer));
    }

    void takePresets() {
        const Presets earlier = std::exchange(scene_.presets, {});
        Presets& presets = scene_.presets;
        // With those that it follows. One that has been taken from under a light becomes its own.
        const auto take = [&](std::string name) {
            while (!name.empty() && !presets.contains(name)) {
                const bool isOwn = own_.presets.contains(name) || !now_.presets.contains(name);
                const Presets& home = isOwn ? earlier : now_.presets;
                if (!home.contains(name))
                    return;
                Object preset = home.at(name);
                for (const Override& each : own_.overrides)
                    if (!isOwn && each.preset == name)
                        applyOverride(each, preset);
                name = (presets[name] = std::get<Light>(preset)).preset;
            }
        };
        for (const std::string& name : own_.presets)
            take(name);
        for (const auto& [name, preset] : now_.presets)
            if (!isRetired(now_.formerPresets, name))
                take(name);
        forEachObject(scene_, [&](const Object& object) {
            if (const auto* light = std::get_if<Light>(&object))
                take(light->preset);
        });
        for (auto& [name, preset] : presets)
            if (preset.preset.empty())
                preset.overrides.clear();
        breakCircles(presets);
        inheritDownChains(presets);
        forEachObject(scene_, [&](Object& object) {
            auto* light = std::get_if<Light>(&object);
            if (const Light* preset = light != nullptr ? presetOf(presets, *light) : nullptr)
                inherit(*light, *preset);
            else if (light != nullptr && light->preset.empty())
                light->overrides.clear();
        });
    }

    Scene& scene_;
    ProjectLink& link_;
    OwnParts own_;
    const bool hadDay_;
    const Shared<Commons> before_;
    const Commons& now_;
};

} // namespace

std::string presentName(const FormerNames& former, const std::string& name) {
    const auto found = former.find(name);
    return found != former.end() && !found->second.empty() ? found->second : name;
}

std::string presetNameIn(const Scene& scene, std::string_view english,
                         const std::string& translated) {
    const auto present = [&](const std::string& name) {
        return scene.project && scene.project->commons && !scene.presets.contains(name)
                   ? presentName(scene.project->commons->formerPresets, name)
                   : name;
    };
    const std::string name = present(std::string(english));
    return scene.presets.contains(name) ? name : present(translated);
}

Scene withCommons(Scene scene, const Shared<Commons>& commons, const OwnParts& dropped) {
    if (!scene.project || !commons)
        return scene;
    Rebase(scene, Shared<Commons>(commons), dropped).run(); // It may be the scene's own.
    return scene;
}

Scene withRulesLifted(Scene scene) {
    scene.project.value().pinned.overrides = ownPartsOf(scene).overrides;
    std::erase_if(scene.layers, [](const Layer& layer) { return layer.id == rulesLayerId; });
    return scene;
}

std::vector<State> withSharedStates(std::vector<State> own, const Scene& scene) {
    if (!scene.project || !scene.project->commons)
        return own;
    const Commons& commons = *scene.project->commons;
    std::vector<State> all = commons.states;
    Names taken;
    for (const State& state : own)
        taken.insert(state.name);
    for (State& state : own) {
        if (const std::string name = presentName(commons.formerStates, state.name);
            !hasState(commons, state.name) && taken.insert(name).second)
            state.name = name;
        for (Change& change : state.changes)
            if (change.subject.kind == Subject::Kind::Preset &&
                !scene.presets.contains(change.subject.name))
                change.subject.name = presentName(commons.formerPresets, change.subject.name);
        if (const auto shared = std::ranges::find(all, state.name, &State::name);
            shared != all.end())
            *shared = std::move(state);
        else
            all.push_back(std::move(state));
    }
    return all;
}

Scene withDay(Scene scene, const std::string& day) {
    ProjectLink& link = scene.project.value();
    link.day = day;
    link.pinned.dayKeys.clear();
    if (const Scene* shared = sharedDayOf(scene))
        for (const Property& row : tableOf(scene).rows)
            if (isOfDay(row))
                row.set(scene, row.get(*shared));
    return scene;
}

Scene joined(Scene scene, const std::string& projectFile, const Shared<Commons>& commons) {
    if (scene.project && !scene.project->commons) { // Its project has been found again.
        scene.project->file = projectFile;
        return withCommons(std::move(scene), commons);
    }
    scene = standalone(std::move(scene));
    freeIdsOfRules(scene);
    makeIdsUnique(scene);
    ProjectLink& link = scene.project.emplace(ProjectLink{.file = projectFile, .commons = commons});
    for (const auto& [name, day] : commons->days)
        if (std::tie(day->environment, day->perspective, day->pixelArt, day->bands,
                     day->bandDither) == std::tie(scene.environment, scene.perspective,
                                                  scene.pixelArt, scene.bands, scene.bandDither))
            link.day = name;
    return withCommons(std::move(scene), commons);
}

Scene standalone(Scene scene) {
    std::erase_if(scene.layers, [&](const Layer& layer) {
        return scene.isFromProject(layer.id) && layer.objects.empty();
    });
    scene.project.reset();
    return scene;
}

} // namespace duskline
