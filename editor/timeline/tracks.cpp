#include "editor/timeline/tracks.h"

#include "editor/commands/states.h"
#include "editor/document/qt_values.h"

namespace duskline::editor {

namespace {

template <class Change>
Value changed(const Value& value, Change change) {
    Value result = value;
    visitAnimated(value, [&](const auto& animated) { result = change(animated); });
    return result;
}

void addTracks(Workspace& workspace, Track model, const Table& table, std::vector<Track>& tracks) {
    constexpr std::array<std::string_view, 4> wanted{"sky.ambient", "color", "intensity",
                                                     "ambient"};
    for (const Property& row : table.rows) {
        model.property = &row;
        if (row.keyable && model.bindingIn(workspace).matters() &&
            (std::ranges::count(wanted, row.key) > 0 ||
             !keyHoursOf(model.bindingIn(workspace).value()).empty()))
            tracks.push_back(model);
    }
}

bool isSameMinute(double a, double b) {
    return std::abs(std::remainder(a - b, hoursPerDay)) <= 0.5 / 60;
}

bool isScheduled(const Schedule* schedule) {
    return schedule != nullptr && (schedule->onAt != DayTime() || schedule->offAt != DayTime());
}

} // namespace

QString Track::label() const {
    const QString own = property != nullptr ? tableText(property->label) : Binding::tr("On");
    const bool needsGroup =
        property != nullptr && address.id == sceneId && property->section() != "sky";
    const QString prefix = needsGroup ? tableText(property->group) : owner;
    if (subject && !needsGroup && !owner.isEmpty()) // Names may be long, and the end is cut off.
        return own + " · " + owner;
    return prefix.isEmpty() ? own : prefix + " · " + own;
}

Binding Track::bindingIn(Workspace& workspace) const {
    Binding binding(workspace, {address}, *property, definition);
    binding.aimAt(subject);
    return binding;
}

std::vector<Track> tracksOf(Workspace& workspace, Id id) {
    std::vector<Track> tracks;
    const Object* object = workspace.content().object(id);
    if (object != nullptr &&
        (std::holds_alternative<Light>(*object) || isScheduled(partOf<Schedule>(*object))))
        tracks.push_back({{id}});
    addTracks(workspace, {{id}, nullptr, {}, id == sceneId ? Binding::tr("Sky") : QString()},
              *workspace.content().record({id}).value().table, tracks);
    const auto* sprite = std::get_if<Sprite>(object);
    for (std::size_t i = 0; sprite != nullptr && i < sprite->effects.size(); ++i) {
        const Effect& effect = sprite->effects[i];
        const auto* custom = std::get_if<CustomEffect>(&effect);
        const EffectDefinition* definition =
            custom != nullptr ? workspace.document.assets().effect(custom->source) : nullptr;
        const Table& table = *recordOf(effect).table;
        Track model{
            {id, i}, nullptr, {}, tableText(definition ? definition->table.label : table.label)};
        if (partOf<Schedule>(effect) != nullptr)
            tracks.push_back(model);
        addTracks(workspace, model, table, tracks);
        if (definition != nullptr) {
            model.definition = definition->shared_from_this();
            addTracks(workspace, model, definition->table, tracks);
        }
    }
    return tracks;
}

std::vector<Track> shownTracksOf(Workspace& workspace) {
    const Id current = workspace.selection.current();
    std::vector<Track> tracks =
        current != sceneId ? tracksOf(workspace, current) : std::vector<Track>();
    const State* cue = workspace.states.cue();
    if (cue == nullptr) {
        std::ranges::move(tracksOf(workspace, sceneId), std::back_inserter(tracks));
        return tracks;
    }
    tracks.push_back({{}, tableOf(Scene()).find("weather.flash")});
    std::erase_if(tracks, [&](const Track& track) {
        return track.property == nullptr || !track.bindingIn(workspace).isInCue() ||
               track.bindingIn(workspace).stateChange() != nullptr;
    });
    std::vector<Track> changed;
    for (const Change& change : cue->changes)
        if (const std::optional<Address> address = oneOf(workspace, change.subject);
            address && change.row->keyable)
            changed.push_back(
                {*address, change.row, {}, nameOf(workspace, change.subject), change.subject});
    tracks.insert(tracks.begin(), changed.begin(), changed.end());
    return tracks;
}

std::vector<double> keyHoursOf(const Value& value) {
    std::vector<double> hours;
    visitAnimated(value, [&](const auto& animated) {
        for (const auto& key : animated.keys())
            hours.push_back(key.hour);
    });
    return hours;
}

Value withKeyAdded(const Value& value, double hour, bool isInCue) {
    return changed(value, [&](const auto& old) {
        return old.withKey(hour, isInCue ? heldAt(old, hour) : old.at(hour));
    });
}

Value withKeyRemoved(const Value& value, double hour) {
    return changed(value, [&](const auto& old) { return old.withoutKey(hour); });
}

Value withKeyCopied(const Value& value, const Value& source, double from, double to) {
    return changed(value, [&]<class T>(const Animated<T>& old) {
        const auto* other = std::get_if<Animated<T>>(&source);
        const Key<T>* key = other != nullptr ? other->keyAt(from) : nullptr;
        return key != nullptr ? old.withKey(to, key->value).withEase(to, key->ease) : old;
    });
}

Value withKeyMoved(const Value& value, double from, double to) {
    return changed(value, [&]<class T>(const Animated<T>& old) {
        std::vector<Key<T>> keys;
        for (const Key<T>& key : old.keys()) {
            if (key.hour == from)
                keys.emplace_back(key).hour = to;
            else if (to == from || !isSameMinute(key.hour, to))
                keys.push_back(key);
        }
        return keys.empty() ? old : Animated<T>(std::move(keys), old.unknown());
    });
}

double shiftedHour(double hour, double by) {
    // A key at 24 ends a ramp that starts at 0, and must stay just before that one.
    const double from = hour == hoursPerDay ? hour - 0.001 : hour;
    return by == 0 ? hour : rounded(wrap(from + by, hoursPerDay), 1000);
}

Value withKeysShifted(const Value& value, const std::vector<double>& from, double hours) {
    return changed(value, [&]<class T>(const Animated<T>& old) {
        std::vector<Key<T>> keys;
        for (const Key<T>& key : old.keys()) {
            if (std::ranges::count(from, key.hour) > 0)
                keys.emplace_back(key).hour = shiftedHour(key.hour, hours);
            else if (std::ranges::none_of(
                         from, [&](double hour) { return isSameMinute(key.hour, hour + hours); }))
                keys.push_back(key);
        }
        return keys.empty() || hours == 0 ? old : Animated<T>(std::move(keys), old.unknown());
    });
}

Value withKeyEased(const Value& value, double hour, Ease ease) {
    return changed(value, [&](const auto& old) { return old.withEase(hour, ease); });
}

Value withoutKeys(const Value& value, double hour) {
    return changed(value, [&](const auto& old) { return Animated(old.at(hour)); });
}

std::optional<Ease> easeAt(const Value& value, double hour) {
    std::optional<Ease> ease;
    visitAnimated(value, [&](const auto& animated) {
        if (const auto* key = animated.keyAt(hour))
            ease = key->ease;
    });
    return ease;
}

} // namespace duskline::editor
