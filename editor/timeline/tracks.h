#pragma once

#include "editor/commands/binding.h"

namespace duskline::editor {

/// A row of the timeline: one property over the day, or the hours in which something is on.
struct Track {
    Address address;
    const Property* property = nullptr; ///< Null for a schedule.
    std::shared_ptr<const EffectDefinition> definition{};
    QString owner{};
    std::optional<Subject> subject{}; ///< Of one of a cue's changes.

    [[nodiscard]] QString label() const;
    [[nodiscard]] Binding bindingIn(Workspace& workspace) const;
    [[nodiscard]] bool isSameAs(const Track& other) const {
        return address == other.address && property == other.property && subject == other.subject;
    }
};

/// Those of one object and its effects, or of the scene: all that is keyed or scheduled, and the
/// few that are most often wanted.
std::vector<Track> tracksOf(Workspace& workspace, Id id);

/// What the timeline lists: those of the selection and of the scene, or of the cue that is edited.
std::vector<Track> shownTracksOf(Workspace& workspace);

std::vector<double> keyHoursOf(const Value& value);

// These take a Value that holds an Animated, and know a key by its hour.
Value withKeyAdded(const Value& value, double hour, bool isInCue = false);
Value withKeyRemoved(const Value& value, double hour);
/// Takes the key at `from` of `source`, in place of any that is at `to`.
Value withKeyCopied(const Value& value, const Value& source, double from, double to);
Value withKeyMoved(const Value& value, double from, double to);
/// Moves those at these hours, in place of any others where they land.
Value withKeysShifted(const Value& value, const std::vector<double>& from, double hours);
/// Where that takes a key.
double shiftedHour(double hour, double by);
Value withKeyEased(const Value& value, double hour, Ease ease);
Value withoutKeys(const Value& value, double hour);
std::optional<Ease> easeAt(const Value& value, double hour);

} // namespace duskline::editor
