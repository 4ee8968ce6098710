#include "editor/inspector/binding.h"

#include "editor/document/qt_values.h"

namespace duskline::editor {

// A field can outlive its object for a moment, until the event loop deletes it.
std::optional<Value> Binding::valueAt(const Address& address) const {
    const std::optional<ConstRecord> record = workspace_.content().record(address);
    const Property* row = record ? record->table->find(property_.key) : nullptr;
    if (row == nullptr || row->kind != property_.kind)
        return std::nullopt;
    return record->get(*row);
}

Value Binding::value() const {
    return valueAt(targets_.front()).value_or(property_.defaultValue);
}

void Binding::change(const std::function<Value(const Value&)>& transform) {
    Edits edits;
    for (const Address& address : targets_)
        if (const std::optional<Value> old = valueAt(address))
            edits.emplace_back(SetValue{address, std::string(property_.key), transform(*old)});
    if (!gesture_)
        gesture_ = workspace_.document.newGesture();
    workspace_.document.edit(tr("Change %1").arg(toQt(property_.label).toLower()), std::move(edits),
                             *gesture_);
}

void Binding::cancelGesture() {
    if (const std::optional<Gesture> gesture = std::exchange(gesture_, std::nullopt))
        workspace_.document.cancel(*gesture);
}

} // namespace duskline::editor
