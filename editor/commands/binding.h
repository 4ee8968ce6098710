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
    /// For one that comes from the project, or could: where the level overrides it, if at all.
    [[nodiscard]] std::optional<OwnParts> projectOverrides() const;
    /// Whether an edit goes into a state, and what that state does to it so far.
    [[nodiscard]] bool editsState() const;
    [[nodiscard]] const Change* stateChange() const;
    /// Has it show and edit just one of a cue's changes.
    void aimAt(std::optional<Subject> subject) { subject_ = std::move(subject); }
    /// Whether its keys are a cue's, which StatePreview stretches to hours, and which do not loop.
    [[nodiscard]] bool isInCue() const;
    /// Where the playhead stands among its keys.
    [[nodiscard]] double hour() const {
        return isInCue() ? workspace_.states.keyHour() : workspace_.clock.hour();
    }
    /// Takes it out of the state, or else goes back to the preset's value or to the default.
    void revert();
    /// Whether the property has any effect, given the others.
    [[nodiscard]] bool matters() const;

    template <class T>
    [[nodiscard]] T valueNow() const {
        return valueAtPlayhead(std::get<Animated<T>>(value()));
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
        if (isInCue())
            workspace_.holdHour();
        change([&](const Value& old) {
            const auto& animated = std::get<Animated<T>>(old);
            const T now = transform(valueAtPlayhead(animated));
            return isInCue() ? keyedAt(animated, hour(), now) : workspace_.edited(animated, now);
        });
    }

private:
    template <class T>
    [[nodiscard]] T valueAtPlayhead(const Animated<T>& animated) const {
        return isInCue() ? heldAt(animated, hour()) : animated.at(hour());
    }
    [[nodiscard]] const Change* changeIn(const State& state, const Address& address) const;
    [[nodiscard]] Value valueInCue(const Address& address) const;
    void changeCue(const std::function<Value(const Value&)>& transform);
    [[nodiscard]] const Fields* fieldsAt(const Address& address) const;

    Workspace& workspace_;
    std::vector<Address> targets_;
    const Property& property_;
    std::shared_ptr<const EffectDefinition> definition_;
    std::optional<Gesture> gesture_;
    std::optional<Subject> subject_;
};

} // namespace duskline::editor
