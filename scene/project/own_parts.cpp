#include "scene/project/own_parts.h"

#include "scene/presets.h"
#include "scene/project/rules.h"

namespace duskline {

namespace {

bool hasPlaceAmong(const Override& one, std::span<const Override> all) {
    return std::ranges::any_of(all, [&](const Override& each) { return each.hasPlaceOf(one); });
}

class OverrideFinder {
public:
    explicit OverrideFinder(const Scene& scene)
        : presets_(scene.presets), pinned_(scene.project.value().pinned.overrides) {}

    /// `shared` is the project's version of `own`, and `place` names it.
    void compare(const Object& own, Object shared, Override place) {
        const auto isHere = [&](const Override& each) {
            return each.rule == place.rule && each.preset == place.preset;
        };
        const auto* light = std::get_if<Light>(&own);
        auto* theirs = std::get_if<Light>(&shared);
        if (const Light* preset = light != nullptr ? presetOf(presets_, *light) : nullptr)
            inherit(*theirs, *preset);
        if (own == shared && std::ranges::none_of(pinned_, isHere))
            return;
        const ConstRecord record = recordOf(own);
        for (const Property& row : record.table->rows) {
            place.row = &row;
            place.value = record.get(row);
            const bool leavesPreset = light != nullptr && light->overrides.contains(row.key) &&
                                      !theirs->overrides.contains(row.key);
            if (place.value != recordOf(shared).get(row) || leavesPreset ||
                hasPlaceAmong(place, pinned_))
                found_.push_back(place);
        }
    }

    /// With those for what the level does not have just now, in an order that edits do not change.
    std::vector<Override> all() {
        for (const Override& each : pinned_)
            if (!hasPlaceAmong(each, found_))
                found_.push_back(each);
        std::ranges::sort(found_, {}, [](const Override& each) {
            return std::tie(each.rule, each.preset, each.row->key);
        });
        return std::move(found_);
    }

private:
    const Presets& presets_;
    std::span<const Override> pinned_;
    std::vector<Override> found_;
};

} // namespace

bool isOfDay(const Property& row) {
    constexpr std::array<std::string_view, 10> parts{"perspective", "moments",  "sky",     "skybox",
                                                     "sun",         "moon",     "weather", "bloom",
                                                     "grade",       "pixel_art"};
    return std::ranges::count(parts, row.section().empty() ? row.key : row.section()) > 0;
}

const Scene* sharedDayOf(const Scene& scene) {
    if (!scene.project || !scene.project->commons)
        return nullptr;
    const auto& days = scene.project->commons->days;
    const auto found = days.find(scene.project->day);
    return found != days.end() ? found->second.get() : nullptr;
}

OwnParts ownPartsOf(const Scene& scene) {
    OwnParts own;
    const Commons none;
    const Commons& commons =
        scene.project && scene.project->commons ? *scene.project->commons : none;
    for (const State& state : scene.states)
        if (std::ranges::count(commons.states, state) == 0)
            own.states.insert(state.name);
    for (const auto& [name, preset] : scene.presets)
        if (!commons.presets.contains(name) ||
            (scene.project && scene.project->pinned.presets.contains(name)))
            own.presets.insert(name);
    if (!scene.project)
        return own;

    own.dayKeys = scene.project->pinned.dayKeys;
    const Scene* day = sharedDayOf(scene);
    for (const Property& row : tableOf(scene).rows)
        if (isOfDay(row) && row.get(scene) != (day != nullptr ? row.get(*day) : row.defaultValue))
            own.dayKeys.emplace(row.key);

    OverrideFinder finder(scene);
    for (const auto& [name, preset] : scene.presets)
        if (!own.presets.contains(name))
            finder.compare(preset, commons.presets.at(name), {name});
    const Layer* rules = rulesLayerOf(scene);
    for (const Object& object :
         rules != nullptr ? std::span(rules->objects) : std::span<const Object>()) {
        const Id id = entityOf(object).id;
        const Object* rule = ruleWithId(commons, id);
        if (rule == nullptr)
            own.objects.insert(id);
        else if (std::optional<Object> fitted = ruleInLevel(*rule, commons, scene))
            finder.compare(object, std::move(*fitted), {{}, id});
    }
    own.overrides = finder.all();
    return own;
}

OwnParts operator-(OwnParts parts, const OwnParts& others) {
    for (const auto names : {&OwnParts::dayKeys, &OwnParts::presets, &OwnParts::states})
        std::erase_if(parts.*names,
                      [&](const std::string& name) { return (others.*names).contains(name); });
    std::erase_if(parts.objects, [&](Id id) { return others.objects.contains(id); });
    std::erase_if(parts.overrides,
                  [&](const Override& each) { return hasPlaceAmong(each, others.overrides); });
    return parts;
}

} // namespace duskline
