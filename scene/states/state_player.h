#pragma once

#include "scene/states/states.h"

namespace duskline {

/// Which states are on, fading or running, as time passes. It knows them by name, so it outlasts
/// a reload.
class StatePlayer {
public:
    struct Run {
        std::string name;
        double started = 0;
        double from = 0;
        double to = 0;
        double since = 0;
        double seconds = 0; ///< That the fade takes.

        [[nodiscard]] double weightAt(const State& state, double time) const;
    };

    StatePlayer() = default;
    explicit StatePlayer(std::vector<Run> runs) : runs_(std::move(runs)) {}
    [[nodiscard]] const std::vector<Run>& runs() const { return runs_; }

    /// Fades over `seconds` or, with none, at the state's own pace. A cue that was off starts.
    void set(const State& state, double weight, std::optional<double> seconds, double time);
    /// From its start, even if it is running.
    void play(const State& cue, double time);
    /// For a clock that has been put back: all goes on from where it was.
    void shift(double seconds);
    /// Forgets those that have ended, or that the scene has lost.
    void dropEnded(const Scene& scene, double time);

    [[nodiscard]] bool isIdle() const { return runs_.empty(); }
    [[nodiscard]] StateLevel levelOf(const State& state, double time) const;
    /// Of all that it knows, in the order in which they were switched on.
    void findLevels(const Scene& scene, double time, std::vector<StateLevel>& levels) const;
    /// Adds the cues' events from `from` up to `to`, with their times.
    void findEvents(const Scene& scene, double from, double to,
                    std::vector<std::pair<double, std::string_view>>& events) const;

private:
    std::vector<Run> runs_;
};

} // namespace duskline
