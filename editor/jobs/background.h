#pragma once

#include "editor/document/workspace.h"

#include <atomic>

class QWidget;

namespace duskline::editor {

/// What work on another thread and its dialog share.
class Progress {
public:
    struct Cancelled : std::exception {};

    /// Throws Cancelled once the user has cancelled.
    void report(std::size_t done, std::size_t total) {
        if (cancelled_)
            throw Cancelled();
        percent_ = int(done * 100 / total);
    }
    void cancel() { cancelled_ = true; }
    /// Below 0 until it has reported.
    [[nodiscard]] int percent() const { return percent_; }

private:
    std::atomic<bool> cancelled_ = false;
    std::atomic<int> percent_ = -1;
};

/// Waits for `work` on another thread, with a dialog if it takes a while, and throws what it
/// throws. False at once if the user cancels, while it may run on: so it must own all that it
/// touches.
bool runInBackground(Workspace& workspace, QWidget* parent, const QString& label,
                     std::function<void(Progress&)> work);

/// The same for work with a result.
template <class Work>
auto fromBackground(Workspace& workspace, QWidget* parent, const QString& label, Work work) {
    using Result = std::optional<std::invoke_result_t<Work, Progress&>>;
    const auto result = std::make_shared<Result>();
    const auto keep = [result, work](Progress& progress) { result->emplace(work(progress)); };
    return runInBackground(workspace, parent, label, keep) ? std::move(*result) : Result();
}

} // namespace duskline::editor
