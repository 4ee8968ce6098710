#pragma once

#include "editor/document/workspace.h"

#include <QCoreApplication>

namespace duskline::editor {

/// Ties a field to one property of the things being inspected. It shows the first of them and
/// edits them all.
class Binding {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    Binding(Workspace& workspace, std::vector<Address> targets, Property property)
        : workspace_(workspace), targets_(std::move(targets)), property_(std::move(property)) {}

    [[nodiscard]] Workspace& workspace() const { return workspace_; }
    [[nodiscard]] const Property& property() const { return property_; }
    [[nodiscard]] Value value() const;

    template <class T>
    [[nodiscard]] T valueNow() const {
        return std::get<Animated<T>>(value()).at(workspace_.clock.hour());
    }

    /// Changes are one step to undo until endGesture().
    void change(const std::function<Value(const Value&)>& transform);
    void endGesture() { gesture_.reset(); }
    void cancelGesture();

    void set(const Value& value) {
        change([&](const Value&) { return value; });
    }
    /// A whole gesture in one call.
    void commit(const Value& value) {
        endGesture();
        set(value);
        endGesture();
    }

    /// Changes the constant, or the key at the preview's hour.
    template <class T, class Transform>
    void changeNow(Transform transform) {
        change([&](const Value& old) {
            const auto& animated = std::get<Animated<T>>(old);
            return workspace_.edited(animated, T(transform(animated.at(workspace_.clock.hour()))));
        });
    }

private:
    [[nodiscard]] std::optional<Value> valueAt(const Address& address) const;

    Workspace& workspace_;
    std::vector<Address> targets_;
    Property property_;
    std::optional<Gesture> gesture_;
};

} // namespace duskline::editor
