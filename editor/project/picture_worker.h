#pragma once

#include "editor/jobs/offscreen.h"
#include "frame/levels/level_loader.h"

#include <QThreadPool>

#include <condition_variable>
#include <deque>
#include <list>

namespace duskline::editor {

/// The hour and the states at which levels are shown.
struct Showing {
    double hour = 12;
    std::vector<StateLevel> states{};

    bool operator==(const Showing&) const = default;
};

/// Draws a project's levels on another thread, one after another, and keeps the last few loaded.
class PictureWorker {
public:
    struct Job {
        std::string scene;
        int revision = 0; ///< A level that was loaded at another is loaded again.
        Showing showing;
        std::optional<View> detail{}; ///< With none, it draws the whole level, small.

        bool operator==(const Job&) const = default;
    };
    struct Result {
        Job job;
        QImage picture{};
        Rect area{};
        // These come only from a level that was loaded for the job.
        QImage unlit{};
        std::optional<Sky> sky{};
        std::optional<std::vector<Problem>> problems{};
    };

    /// `deliver` is called on the worker's thread.
    explicit PictureWorker(std::function<void(Result)> deliver);
    ~PictureWorker();
    PictureWorker(const PictureWorker&) = delete;
    PictureWorker& operator=(const PictureWorker&) = delete;

    /// In place of those that have not been started.
    void setJobs(std::shared_ptr<const LevelLoader> loader, std::deque<Job> jobs);

private:
    struct Loaded {
        std::string file;
        int revision = 0;
        Scene scene;
        Assets assets;
        std::size_t weight = 0;
    };

    void serve(const Offscreen::Draw& draw);
    Result run(const Job& job, const LevelLoader& loader, const Offscreen::Draw& draw);
    const Loaded& load(const Job& job, const LevelLoader& loader, bool& isNew);

    std::function<void(Result)> deliver_;
    Offscreen offscreen_;
    std::mutex mutex_;
    std::condition_variable wake_;
    std::shared_ptr<const LevelLoader> loader_;
    std::deque<Job> jobs_;
    std::optional<Job> running_;
    bool isServing_ = false;
    bool isStopping_ = false;
    std::list<Loaded> loaded_; ///< The latest is first. Only the worker touches it.
    QThreadPool thread_;       ///< Last, so that its work ends before the rest goes.
};

} // namespace duskline::editor
