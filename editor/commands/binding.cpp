#include "editor/commands/binding.h"

#include "editor/commands/presets.h"
#include "editor/commands/project.h"
#include "editor/commands/states.h"
#include "editor/document/qt_values.h"
#include "scene/presets.h"

namespace duskline::editor {

namespace {

bool isRowOf(const Table& table, const Property& row) {
    return std::ranges::any_of(table.rows, [&](const Property& own) { return &own == &row; });
}

} // namespace

// A field can outlive its object for a moment, until the event loop deletes it.
const Fields* Binding::fieldsAt(const Address& address) const {
    const std::optional<ConstRecord> record = workspace_.content().record(address);
    const bool fits = record && (definition_ ? record->table == &tableOf(CustomEffect())
                                             : isRowOf(*record->table, property_));
    return fits ? record->fields : nullptr;
}

Value Binding::value() const {
    const Fields* fields = fieldsAt(targets_.front());
    if (fields == nullptr)
        return property_.defaultValue;
    return isInCue() ? valueInCue(targets_.front()) : property_.get(*fields);
}

bool Binding::editsState() const {
    return workspace_.states.edited() != nullptr && canChange(property_);
}

bool Binding::isInCue() const {
    return workspace_.states.cue() != nullptr && property_.keyable && !definition_ &&
           canChange(property_);
}

const Change* Binding::changeIn(const State& state, const Address& address) const {
    if (!subject_)
        return changeOn(state, workspace_.document.original(), address,
                        definition_ ? *tableOf(CustomEffect()).find("parameters") : property_);
    const auto own = std::ranges::find_if(state.changes, [&](const Change& each) {
        return each.row == &property_ && each.subject == subject_;
    });
    return own != state.changes.end() ? &*own : nullptr;
}

const Change* Binding::stateChange() const {
    return editsState() ? changeIn(*workspace_.states.edited(), targets_.front()) : nullptr;
}

Value Binding::valueInCue(const Address& address) const {
    const double dayHour = workspace_.clock.hour();
    if (const Change* own = changeIn(*workspace_.states.cue(), address))
        return retimed(
            resultOf(*own, workspace_.document.original().record(address).value().get(property_),
                     dayHour),
            [&](double second) { return workspace_.states.hourOf(second); });
    Value now = property_.get(*fieldsAt(address));
    visitAnimated(Value(now), [&](const auto& animated) { now = Animated(animated.at(dayHour)); });
    return now;
}

void Binding::changeCue(const std::function<Value(const Value&)>& transform) {
    workspace_.holdHour();
    const EditableScene& original = workspace_.document.original();
    const StateTarget target = workspace_.document.stateTarget().value();
    changeState(
        workspace_, tr("Change %1").arg(tableText(property_.label).toLower()),
        [&](State& cue) {
            for (const Address& address : targets_) {
                const Value old = fieldsAt(address) != nullptr ? valueInCue(address) : Value();
                if (const Value changed = fieldsAt(address) != nullptr ? transform(old) : old;
                    changed != old)
                    putValue(
                        cue, original, address,
                        subject_.value_or(subjectFor(original, address, property_, target)),
                        property_,
                        retimed(changed, [&](double at) { return workspace_.states.secondOf(at); }),
                        target);
            }
        },
        gesture());
}

bool Binding::isMixed() const {
    return differsIn([](const Value& whole) { return whole; });
}

bool Binding::differsIn(const std::function<Value(const Value&)>& part) const {
    const Fields* front = fieldsAt(targets_.front());
    const Value first = part(front != nullptr ? property_.get(*front) : property_.defaultValue);
    return std::any_of(targets_.begin() + 1, targets_.end(), [&](const Address& address) {
        const Fields* fields = fieldsAt(address);
        return fields != nullptr && part(property_.get(*fields)) != first;
    });
}

std::optional<bool> Binding::overridesPreset() const {
    const auto* light = workspace_.content().find<Light>(targets_.front().id);
    if (light == nullptr || !isShared(property_) ||
        presetOf(workspace_.document.scene().presets, *light) == nullptr)
        return std::nullopt;
    return light->overrides.contains(property_.key);
}

std::optional<OwnParts> Binding::projectOverrides() const {
    return targets_.size() == 1 && !targets_.front().effect && !editsState()
               ? overridesOf(workspace_.document, targets_.front().id, &property_)
               : std::nullopt;
}

void Binding::revert() {
    if (editsState())
        changeState(workspace_, tr("Change state"), [&](State& state) {
            for (const Address& address : targets_)
                if (const Change* own = changeIn(state, address))
                    state.changes.erase(state.changes.begin() + (own - state.changes.data()));
        });
    else if (overridesPreset())
        revertToPreset(workspace_, property_.key);
    else
        commit(property_.defaultValue);
}

bool Binding::matters() const {
    const Fields* fields = fieldsAt(targets_.front());
    return fields == nullptr || !property_.matters || property_.matters(*fields);
}

void Binding::change(const std::function<Value(const Value&)>& transform) {
    if (isInCue())
        return changeCue(transform);
    Edits edits;
    for (const Address& address : targets_) {
        const Fields* fields = fieldsAt(address);
        if (fields == nullptr)
            continue;
        const Value changed = transform(property_.get(*fields));
        if (definition_) {
            CustomEffect effect = static_cast<const CustomEffect&>(*fields);
            property_.set(effect, property_.storable(changed));
            edits.emplace_back(SetValue{address, "parameters", effect.parameters});
        } else {
            edits.emplace_back(SetValue{address, std::string(property_.key), changed});
        }
    }
    workspace_.document.edit(tr("Change %1").arg(tableText(property_.label).toLower()),
                             std::move(edits), gesture());
}

Gesture Binding::gesture() {
    if (!gesture_)
        gesture_ = workspace_.document.newGesture();
    return *gesture_;
}

void Binding::cancelGesture() {
    if (const std::optional<Gesture> gesture = std::exchange(gesture_, std::nullopt))
        workspace_.document.cancel(*gesture);
}

} // namespace duskline::editor
