#include "editor/commands/binding.h"

#include "editor/commands/presets.h"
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
    return fields != nullptr ? property_.get(*fields) : property_.defaultValue;
}

bool Binding::isMixed() const {
    return differsIn([](const Value& whole) { return whole; });
}

bool Binding::differsIn(const std::function<Value(const Value&)>& part) const {
    const Value first = part(value());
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

void Binding::revert() {
    if (overridesPreset())
        revertToPreset(workspace_, property_.key);
    else
        commit(property_.defaultValue);
}

bool Binding::matters() const {
    const Fields* fields = fieldsAt(targets_.front());
    return fields == nullptr || !property_.matters || property_.matters(*fields);
}

void Binding::change(const std::function<Value(const Value&)>& transform) {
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
