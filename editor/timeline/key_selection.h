#pragma once

#include "editor/timeline/tracks.h"

namespace duskline::editor {

/// Keys that are selected together, on any tracks.
class KeySelection {
public:
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] std::vector<double> hoursOn(const Track& track) const;
    void clear() { tracks_.clear(); }
    [[nodiscard]] std::vector<double> allHours() const;
    void set(const Track& track, double hour, bool isSelected);
    /// Forgets keys and tracks that have gone.
    void keepWithin(const std::vector<Track>& tracks, Workspace& workspace);

    /// Moves them, or copies of them, so many hours from where they were, as one step to undo.
    using Mover = std::function<void(double hours, bool copies)>;
    [[nodiscard]] Mover mover(Workspace& workspace, Gesture gesture);
    void remove(Workspace& workspace);

private:
    std::vector<std::pair<Track, std::vector<double>>> tracks_;
};

} // namespace duskline::editor
