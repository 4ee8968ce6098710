#pragma once

#include "editor/document/workspace.h"

#include <QCoreApplication>

namespace duskline::editor {

/// Ties a field to one property of the things being inspected. It shows the first of them and
/// edits them all.
class Binding {
    Q_DECLARE_TR_FUNCTIONS(Inspector)

public:
    /// `definition` is the effect whose manifest lists the property, if one does.
    Binding(Workspace& workspace, std::vector<Address> targets, const Property& property,
            std::shared_ptr<const EffectDefinition> definition = {})
        : workspace_(workspace), targets_(std::move(targets)), property_(property),
          definition_(std::move(definition)) {}

    [[nodiscard]] Workspace& workspace() const { return workspace_; }
    [[nodiscard]] const Property& property() const { return property_; }
    [[nodiscard]] const std::vector<Address>& targets() const { return targets_; }
    void retarget(const std::vector<Address>& targets) {
        targets_ = targets;
        endGesture();
    }
    [[nodiscard]] Value value() const;
    /// Whether the targets differ in it.
    [[nodiscard]] bool isMixed() const;
    [[nodiscard]] bool differsIn(const std::function<Value(const Value&)>& part) const;
    /// For a light that takes this property from a preset, or could: whether it overrides it.
    [[nodiscard]] std::optional<bool> overridesPreset() const;
    /// Goes back to the preset's value, or else to the default.
    void revert();
    /// Whether the property has any effect, given the others.
    [[nodiscard]] bool matters() const;

    template <class T>
    [[nodiscard]] T valueNow() const {
        return std::get<Animated<T>>(value()).at(workspace_.clock.hour());
    }

    /// Changes are one step to undo until endGesture().
    void change(const std::function<Value(const Value&)>& transform);
    /// The one under way, or a new one.
    Gesture gesture();
    /// Makes its changes one step with another's.
    void joinGesture(Gesture other) { gesture_ = other; }
    void endGesture() { gesture_.reset(); }
    void cancelGesture();

    void set(const Value& value) {
        change([&](const Value&) { return value; });
    }
    /// A whole gesture in one call.
    void commitChange(const std::function<Value(const Value&)>& transform) {
        endGesture();
        change(transform);
        endGesture();
    }
    void commit(const Value& value) {
        commitChange([&](const Value&) { return value; });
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
    [[nodiscard]] const Fields* fieldsAt(const Address& address) const;

    Workspace& workspace_;
    std::vector<Address> targets_;
    const Property& property_;
    std::shared_ptr<const EffectDefinition> definition_;
    std::optional<Gesture> gesture_;
};

} // namespace duskline::editor
