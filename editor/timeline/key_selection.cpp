#include "editor/timeline/key_selection.h"

namespace duskline::editor {

std::size_t KeySelection::size() const {
    std::size_t count = 0;
    for (const auto& [track, hours] : tracks_)
        count += hours.size();
    return count;
}

std::vector<double> KeySelection::hoursOn(const Track& track) const {
    for (const auto& [own, hours] : tracks_)
        if (own.isSameAs(track))
            return hours;
    return {};
}

std::vector<double> KeySelection::allHours() const {
    std::vector<double> all;
    for (const auto& [track, hours] : tracks_)
        all.insert(all.end(), hours.begin(), hours.end());
    return all;
}

void KeySelection::set(const Track& track, double hour, bool isSelected) {
    std::vector<double> hours = hoursOn(track);
    std::erase(hours, hour);
    if (isSelected)
        hours.push_back(hour);
    std::erase_if(tracks_, [&](const auto& entry) { return entry.first.isSameAs(track); });
    if (!hours.empty())
        tracks_.emplace_back(track, std::move(hours));
}

void KeySelection::keepWithin(const std::vector<Track>& tracks, Workspace& workspace) {
    KeySelection kept;
    for (const Track& track : tracks) {
        const std::vector<double> selected = hoursOn(track);
        if (!selected.empty())
            for (const double hour : keyHoursOf(track.bindingIn(workspace).value()))
                if (std::ranges::count(selected, hour) > 0)
                    kept.set(track, hour, true);
    }
    *this = std::move(kept);
}

KeySelection::Mover KeySelection::mover(Workspace& workspace, Gesture gesture) {
    std::vector<Value> starts;
    starts.reserve(tracks_.size());
    for (const auto& [track, hours] : tracks_)
        starts.push_back(track.bindingIn(workspace).value());
    return [this, &workspace, gesture, starts, selected = tracks_](double by, bool copies) {
        auto moved = selected;
        for (std::size_t i = 0; i < moved.size(); ++i) {
            auto& [track, hours] = moved[i];
            Binding binding = track.bindingIn(workspace);
            binding.joinGesture(gesture);
            Value value = copies ? starts[i] : withKeysShifted(starts[i], hours, by);
            for (const double hour : copies ? hours : std::vector<double>())
                value = withKeyCopied(value, starts[i], hour, shiftedHour(hour, by));
            binding.set(value);
            for (double& hour : hours)
                hour = shiftedHour(hour, by);
        }
        tracks_ = std::move(moved);
    };
}

void KeySelection::remove(Workspace& workspace) {
    const Gesture gesture = workspace.document.newGesture();
    for (const auto& [track, hours] : std::exchange(tracks_, {})) {
        Binding binding = track.bindingIn(workspace);
        binding.joinGesture(gesture);
        for (const double hour : hours)
            binding.change([&](const Value& old) { return withKeyRemoved(old, hour); });
    }
}

} // namespace duskline::editor
