#include "scene/states/states.h"

#include "base/text.h"
#include "resources/built_in_states.h"
#include "scene/scene_file.h"

namespace duskline {

namespace {

double productOf(double a, double b) {
    return a * b;
}
Vec2 productOf(Vec2 a, Vec2 b) {
    return a * b;
}
Color productOf(Color a, Color b) {
    return {a.r * b.r, a.g * b.g, a.b * b.b, a.a * b.a};
}

double keptWithin(double number, Range valid) {
    return valid.clamp(number);
}
Vec2 keptWithin(Vec2 point, Range valid) {
    return {valid.clamp(point.x), valid.clamp(point.y)};
}
Color keptWithin(Color color, Range /*valid*/) {
    return color;
}

/// Where both are keyed, their eases differ, so the result is sampled.
template <class T, class Mix>
Animated<T> mixedTracks(const Animated<T>& under, const Animated<T>& over, Mix mix) {
    if (!over.isKeyed())
        return under.transformed([&](T value) { return mix(value, over.at(0)); });
    if (!under.isKeyed())
        return over.transformed([&](T value) { return mix(under.at(0), value); });
    constexpr int samples = 24 * 6;
    constexpr double instant = 1e-4;
    std::set<double> hours;
    for (int i = 0; i < samples; ++i)
        hours.insert(hoursPerDay * i / samples);
    for (const Animated<T>* track : {&under, &over})
        for (const Key<T>& key : track->keys())
            hours.insert({wrap(key.hour - instant, hoursPerDay), wrap(key.hour, hoursPerDay)});
    std::vector<Key<T>> keys;
    keys.reserve(hours.size());
    for (const double hour : hours)
        keys.push_back({hour, mix(under.at(hour), over.at(hour))});
    return Animated<T>(std::move(keys));
}

} // namespace

const Table& tableOf(const Change& /*change*/) {
    static const Table table = [] {
        Table paths;
        for (const auto& [key, kind] :
             {std::pair("image", Kind::ImagePath), {"effect", Kind::EffectPath}}) {
            Property& row = paths.rows.emplace_back();
            row.key = key;
            row.kind = kind;
            row.get = [](const Fields& change) { return static_cast<const Change&>(change).value; };
            row.set = [](Fields& change, const Value& path) {
                static_cast<Change&>(change).value = path;
            };
        }
        return paths;
    }();
    return table;
}

std::span<const State> builtInStates() {
    static const std::vector<State> all =
        parseScene(embeddedStates("weather.dusk"), {}, {}).scene.states;
    return all;
}

const State* findState(const Scene& scene, std::string_view name) {
    for (const std::span<const State> states : {std::span(scene.states), builtInStates()})
        if (const auto found = std::ranges::find(states, name, &State::name); found != states.end())
            return &*found;
    return nullptr;
}

std::vector<const State*> stackOf(const Scene& scene) {
    std::vector<const State*> stack;
    for (const State& state : builtInStates())
        stack.push_back(findState(scene, state.name));
    for (const State& state : scene.states)
        if (std::ranges::count(builtInStates(), state.name, &State::name) == 0)
            stack.push_back(&state);
    return stack;
}

std::vector<std::string> stateNamesOf(const Scene& scene) {
    std::vector<std::string> names;
    for (const State* state : stackOf(scene))
        names.push_back(state->name);
    return names;
}

std::string noSuchState(std::string_view name, const std::vector<std::string>& known) {
    return "there is no state called " + inQuotes(name) + "; there are " + quotedList(known);
}

bool canChange(const Property& row) {
    constexpr std::array<std::string_view, 14> fixed{
        "name",  "locked", "tags",  "properties", "preset",  "class",       "map_id",
        "group", "grid",   "sheet", "hour",       "moments", "perspective", "top_left"};
    return std::ranges::count(fixed, row.key) == 0;
}

bool canScale(const Property& row) {
    return row.kind == Kind::Number || row.kind == Kind::Point || row.kind == Kind::Color;
}

Property factorRowOf(const Property& row) {
    Property factor = row;
    factor.valid = {-1e6, 1e6};
    factor.isFactor = true;
    return factor;
}

bool isAmong(const Light& light, const Subject& lights) {
    bool hasTag = false;
    if (lights.kind == Subject::Kind::Tag)
        forEachWordIn(light.tags,
                      [&](std::string_view tag) { hasTag = hasTag || tag == lights.name; });
    return hasTag || lights.kind == Subject::Kind::AllLights ||
           (lights.kind == Subject::Kind::Preset && light.preset == lights.name);
}

void followEffects(std::vector<State>& states, Id sprite, std::span<const std::size_t> places) {
    for (State& state : states) {
        for (Change& change : state.changes)
            if (change.subject.id == sprite && change.subject.effect)
                change.subject.effect =
                    std::size_t(std::ranges::find(places, *change.subject.effect) - places.begin());
        std::erase_if(state.changes, [&](const Change& change) {
            return change.subject.id == sprite && change.subject.effect == places.size();
        });
    }
}

Value withChange(const Value& under, const Change& change, const State& state,
                 const StateLevel& level) {
    Value result = level.weight >= 0.5 ? change.value : under;
    visitAnimated(change.value, [&]<class T>(const Animated<T>& own) {
        const Animated<T> over = state.isCue() ? Animated<T>(heldAt(own, level.seconds)) : own;
        const auto mix = [&](T below, T value) {
            const T whole =
                change.scales ? keptWithin(productOf(below, value), change.row->valid) : value;
            return level.weight >= 1 ? whole : blend(below, whole, level.weight, Ease::Linear);
        };
        result = !change.scales && level.weight >= 1
                     ? over
                     : mixedTracks(std::get<Animated<T>>(under), over, mix);
    });
    return result;
}

} // namespace duskline
