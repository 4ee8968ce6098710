#include "editor/document/state_edits.h"

#include "editor/document/qt_values.h"
#include "scene/presets.h"

namespace duskline::editor {

namespace {

bool actsOn(const Subject& subject, const EditableScene& original, const Address& address) {
    if (subject.kind == Subject::Kind::One)
        return subject.id == address.id && subject.effect == address.effect;
    const auto* light = original.find<Light>(address.id);
    return light != nullptr && isAmong(*light, subject);
}

/// A property as all else that is on leaves it for one of a state's changes. A cue's tracks show
/// their own change alone.
Value valueUnder(const State& state, const EditableScene& original, const Address& address,
                 const Subject& subject, const Property& row, const StateTarget& target) {
    Value value = original.record(address).value().get(row);
    for (const State* each :
         state.isCue() ? std::vector<const State*>() : stackOf(original.scene())) {
        const bool isOwn = each->name == state.name;
        for (const Change& change : isOwn ? state.changes : each->changes)
            if (std::ranges::count(target.on, each->name) > 0 && change.row == &row &&
                actsOn(change.subject, original, address) && !(isOwn && change.subject == subject))
                value = withChange(value, change, *each, {});
        if (isOwn)
            break;
    }
    return value;
}

} // namespace

Subject subjectFor(const EditableScene& original, const Address& address, const Property& row,
                   const StateTarget& target) {
    // Many lights must not all be put in one place.
    const bool isForMany =
        target.lights.kind != Subject::Kind::One && (isShared(row) || row.key == "visible");
    return isForMany && actsOn(target.lights, original, address)
               ? target.lights
               : Subject{.id = address.id, .effect = address.effect};
}

const Change* changeOn(const State& state, const EditableScene& original, const Address& address,
                       const Property& row) {
    const auto found =
        std::find_if(state.changes.rbegin(), state.changes.rend(), [&](const Change& change) {
            return change.row == &row && actsOn(change.subject, original, address);
        });
    return found != state.changes.rend() ? &*found : nullptr;
}

Value resultOf(const Change& change, const Value& under, double hour) {
    Value result = change.value;
    if (change.scales)
        visitAnimated(change.value, [&]<class T>(const Animated<T>& factors) {
            result = factors.transformed([&](T factor) {
                const Change once(change.subject, *change.row, true, Animated<T>(factor));
                return std::get<Animated<T>>(withChange(under, once, {}, {})).at(hour);
            });
        });
    return result;
}

void putValue(State& state, const EditableScene& original, const Address& address,
              const Subject& subject, const Property& row, const Value& value,
              const StateTarget& target) {
    const double hour = target.hour;
    const auto isOwn = [&](const Change& change) {
        return change.row == &row && change.subject == subject;
    };
    auto own = std::ranges::find_if(state.changes, isOwn);
    const bool scaled =
        own != state.changes.end() ? own->scales : subject.kind != Subject::Kind::One;
    Change change(subject, row, false, row.storable(value));
    const Value under = valueUnder(state, original, address, subject, row, target);
    if (const auto* number = std::get_if<Animated<double>>(&under);
        number && scaled && number->at(hour) != 0) {
        const auto& wanted = std::get<Animated<double>>(change.value);
        change.value =
            (state.isCue() ? wanted : Animated(wanted.at(hour))).transformed([&](double each) {
                return std::clamp(rounded(each / number->at(hour), 1e4), -1e6, 1e6);
            });
        change.scales = true;
    }
    if (own != state.changes.end() && changeOn(state, original, address, row) == &*own) {
        *own = std::move(change);
        return;
    }
    std::erase_if(state.changes, isOwn); // At the end, nothing hides it.
    state.changes.push_back(std::move(change));
}

SetStates withState(const Scene& scene, State state) {
    SetStates edit{scene.states};
    const auto same = std::ranges::find(edit.states, state.name, &State::name);
    (same != edit.states.end() ? *same : edit.states.emplace_back()) = std::move(state);
    return edit;
}

Edits intoState(const EditableScene& original, const StateTarget& target, const Edits& edits) {
    // A frame means nothing without its sheet, which no state can change.
    if (std::ranges::any_of(
            edits, [](const Edit& edit) { return std::get<SetValue>(edit).key == "sheet"; }))
        return edits;
    State state = *findState(original.scene(), target.state);
    const State before = state;
    Edits rest;
    for (const Edit& edit : edits) {
        const auto& set = std::get<SetValue>(edit);
        const ConstRecord record = original.record(set.address).value();
        const Property& row = *record.table->find(set.key);
        if (!canChange(row) || (set.address.id == sceneId && row.key == "size")) {
            rest.push_back(edit);
            continue;
        }
        Value value = set.value;
        if (state.isCue())
            visitAnimated(set.value, [&]<class T>(const Animated<T>& given) {
                const Change* old = changeOn(state, original, set.address, row);
                const Value under = record.get(row);
                const Animated<T> track =
                    old != nullptr ? std::get<Animated<T>>(resultOf(*old, under, target.hour))
                                   : Animated(std::get<Animated<T>>(under).at(target.hour));
                value = row.keyable ? keyedAt(track, target.second, given.at(target.hour)) : given;
            });
        putValue(state, original, set.address, subjectFor(original, set.address, row, target), row,
                 value, target);
    }
    if (state != before)
        rest.emplace_back(withState(original.scene(), std::move(state)));
    return rest;
}

Value retimed(const Value& value, const std::function<double(double)>& newTime) {
    Value result = value;
    visitAnimated(value, [&]<class T>(const Animated<T>& old) {
        std::vector<Key<T>> keys(old.keys().begin(), old.keys().end());
        for (Key<T>& key : keys)
            key.hour = newTime(key.hour);
        if (!keys.empty())
            result = Animated<T>(std::move(keys), old.unknown());
    });
    return result;
}

} // namespace duskline::editor
