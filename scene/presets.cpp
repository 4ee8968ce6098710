#include "scene/presets.h"

namespace duskline {

bool isShared(const Property& row) {
    constexpr std::array<std::string_view, 11> own{"name",       "visible",  "locked",   "preset",
                                                   "position",   "rotation", "for_each", "seed",
                                                   "properties", "points",   "glow.area"};
    return std::ranges::count(own, row.key) == 0 && row.section() != "from_property";
}

const Light* presetOf(const Presets& presets, const Light& light) {
    const auto found = light.preset.empty() ? presets.end() : presets.find(light.preset);
    return found != presets.end() ? &found->second : nullptr;
}

void inherit(Light& light, const Light& preset) {
    for (const Property& row : tableOf(light).rows)
        if (isShared(row) && !light.overrides.contains(row.key))
            row.set(light, row.get(preset));
}

void breakCircles(Presets& presets) {
    for (auto& [name, preset] : presets) {
        const Light* link = &preset;
        for (std::size_t steps = 0; link != nullptr && steps <= presets.size(); ++steps)
            if (link = presetOf(presets, *link); link == &preset)
                preset.preset.clear();
    }
}

void inheritDownChains(Presets& presets) {
    for (auto& entry : presets) {
        std::vector<Light*> chain{&entry.second};
        while (presetOf(presets, *chain.back()) != nullptr)
            chain.push_back(&presets.at(chain.back()->preset));
        for (std::size_t i = chain.size() - 1; i > 0; --i)
            inherit(*chain[i - 1], *chain[i]);
    }
}

Overrides differencesBetween(const Light& light, const Light& other) {
    Overrides keys;
    for (const Property& row : tableOf(light).rows)
        if (isShared(row) && row.get(light) != row.get(other))
            keys.emplace(row.key);
    return keys;
}

Light presetLike(const Light& light) {
    Light preset;
    inherit(preset, light);
    preset.rotation = light.rotation;
    return preset;
}

Light lightOf(const std::string& name, const Light& preset) {
    Light light = presetLike(preset);
    light.name = light.preset = name;
    return light;
}

} // namespace duskline
