#include "base/files.h"
#include "base/text.h"
#include "runtime/asset_problems.h"
#include "runtime/property_values.h"
#include "runtime/world_state.h"
#include "scene/scene_file.h"
#include "scene/timing.h"

#include <duskline/error.h>

#include <charconv>

namespace duskline {

namespace {

double finite(double number, const char* what) {
    if (!std::isfinite(number))
        throw Error(std::string(what) + " must be a finite number");
    return number;
}

// Takes "effects.N." off the key if the sprite has such an effect.
Effect* effectNamedBy(Object& object, std::string_view& key) {
    constexpr std::string_view prefix = "effects.";
    auto* sprite = std::get_if<Sprite>(&object);
    if (sprite == nullptr || !key.starts_with(prefix))
        return nullptr;
    std::size_t number = 0;
    const char* end = key.data() + key.size();
    const auto [next, error] = std::from_chars(key.data() + prefix.size(), end, number);
    if (error != std::errc() || next == end || *next != '.' || number >= sprite->effects.size())
        return nullptr;
    key = {next + 1, end};
    return &sprite->effects[number];
}

// A custom effect's parameters are in its manifest's table.
Record recordOfEffect(Effect& effect, std::string_view key, const Assets& assets) {
    auto* custom = std::get_if<CustomEffect>(&effect);
    const EffectDefinition* definition =
        custom != nullptr ? assets.effect(custom->source) : nullptr;
    if (definition != nullptr && key.starts_with("parameters."))
        return {&definition->table, custom};
    return recordOf(effect);
}

} // namespace

World::State::Slot World::State::slot(Handle handle, std::string_view key) {
    Record record = recordOf(scene);
    if (handle.id != sceneId) {
        const std::optional<Place> place = index.find(handle.id);
        if (!place)
            throw Error("this world has no layer or object with id " + std::to_string(handle.id));
        Layer& layer = scene.layers[place->layer];
        if (!place->object)
            record = recordOf(layer);
        else if (Effect* effect = effectNamedBy(layer.objects[*place->object], key))
            record = recordOfEffect(*effect, key, assets);
        else
            record = recordOf(layer.objects[*place->object]);
    }
    const Property* row = record.table->find(key);
    if (row == nullptr)
        throw Error(std::string(record.table->label) + " has no property " + inQuotes(key));
    return {record, row};
}

World::World(const std::filesystem::path& file, Load load) : state_(std::make_unique<State>()) {
    state_->scene = loadScene(file).scene;
    state_->index = SceneIndex(state_->scene);
    state_->hour = state_->scene.startHour();
    state_->load = load;
    if (load == Load::DataOnly)
        return;
    state_->assets.loadFor(state_->scene);
    for (const Problem& problem : assetProblems(state_->scene, state_->assets))
        if (problem.severity == Problem::Severity::Error)
            failAt(file, problem.message);
}

World::~World() = default;
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;

Vec2 World::size() const {
    return state_->scene.size;
}

std::vector<std::string> World::warnings() const {
    return messagesOf(allProblems(state_->scene, state_->assets));
}

double World::hour() const {
    return state_->hour;
}

void World::setHour(double hour) {
    state_->hour = wrap(finite(hour, "the hour"), hoursPerDay);
}

double World::time() const {
    return state_->time;
}

void World::setTime(double seconds) {
    state_->time = finite(seconds, "the time");
}

void World::setDayLength(double seconds) {
    if (finite(seconds, "the day's length") < 0)
        throw Error("the day's length must not be negative");
    state_->dayLength = seconds;
}

void World::advance(double seconds) {
    setTime(time() + seconds);
    if (state_->dayLength > 0)
        setHour(hour() + seconds / state_->dayLength * hoursPerDay);
}

std::vector<Handle> World::layers() const {
    std::vector<Handle> handles;
    for (const Layer& layer : state_->scene.layers)
        handles.push_back({layer.id});
    return handles;
}

std::vector<Handle> World::objects(std::string_view type) const {
    std::vector<Handle> handles;
    for (const Layer& layer : state_->scene.layers)
        for (const Object& object : layer.objects)
            if (type.empty() || typeOf(object) == type)
                handles.push_back({entityOf(object).id});
    return handles;
}

std::optional<double> World::moment(std::string_view name) const {
    return hourOf(std::string(name), state_->scene.moments);
}

std::optional<Handle> World::find(std::string_view name) const {
    for (const Layer& layer : state_->scene.layers)
        for (const Object& object : layer.objects)
            if (entityOf(object).name == name)
                return Handle{entityOf(object).id};
    return std::nullopt;
}

PropertyValue World::get(Handle handle, std::string_view key) const {
    const auto [record, row] = state_->slot(handle, key);
    return toPlain(*row, record.get(*row), hour());
}

void World::set(Handle handle, std::string_view key, const PropertyValue& value) {
    const auto [record, row] = state_->slot(handle, key);
    const Value converted = fromPlain(*row, value);
    if (row->isPath() && state_->load == Load::Everything) {
        const auto& path = std::get<std::string>(converted);
        Assets& assets = state_->assets;
        const bool isLoaded =
            path.empty() || assets.picture(path) != nullptr || assets.effect(path) != nullptr;
        if (const std::string error = isLoaded ? "" : assets.reload(row->kind, path);
            !error.empty())
            throw Error(error);
    }
    if (row->kind == Kind::FrameName) {
        const std::string& name = static_cast<const Sprite&>(*record.fields).sheet;
        const Sheet* sheet = findSheet(state_->scene.sheets, name);
        if (const auto& frame = std::get<std::string>(converted); !sheet || !sheet->find(frame))
            throw Error("the sheet " + inQuotes(name) + " has no frame called " + inQuotes(frame));
    }
    record.set(*row, converted);
}

Vec2 World::position(Handle handle) const {
    return std::get<Vec2>(get(handle, "position"));
}

void World::setPosition(Handle handle, Vec2 position) {
    set(handle, "position", position);
}

std::optional<PropertyValue> World::custom(Handle handle, std::string_view name) const {
    const auto [record, row] = state_->slot(handle, "properties");
    const auto properties = std::get<CustomProperties>(record.get(*row));
    const auto found = properties.find(name);
    return found == properties.end() ? std::nullopt : std::optional(toPlain(found->second));
}

Handle World::addLight(Vec2 position) {
    Light light;
    const Property& row = *tableOf(light).find("position");
    row.set(light, fromPlain(row, position));

    std::vector<Layer>& all = state_->scene.layers;
    if (!state_->gameLayer) {
        state_->gameLayer = all.size();
        all.emplace_back().id = state_->index.highestId() + 1;
        state_->index.add(all.back().id, {*state_->gameLayer, std::nullopt});
    }
    std::vector<Object>& list = all[*state_->gameLayer].objects;
    light.id = state_->index.highestId() + 1;
    state_->index.add(light.id, {*state_->gameLayer, list.size()});
    list.emplace_back(light);
    return {light.id};
}

} // namespace duskline
