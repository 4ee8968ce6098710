#pragma once

#include "exchange/project/ledger.h"
#include "frame/levels/level_loader.h"

// One job for many levels, on all cores. A level that fails does not stop the rest.
namespace duskline {

enum class Outcome { Done, Skipped, Failed };

struct LevelReport {
    Message stage; ///< What is being done.
    const LevelEntry& level;
    Outcome outcome = Outcome::Done;
    std::vector<Message> notes; ///< Each names its file. The first says why it failed.
    std::size_t done = 0;
    std::size_t total = 0;
};

/// Is called for one level at a time, on any thread. It may throw, to cancel.
using Reporter = std::function<void(const LevelReport&)>;

struct Tally {
    std::size_t done = 0;
    std::size_t skipped = 0;
    std::size_t failed = 0;
};

struct LevelWork {
    Outcome outcome = Outcome::Done;
    std::vector<Message> notes{};
    std::set<std::string> read{};
    std::set<std::string> written{};
    bool isSettled = true; ///< Whether it may be skipped, until one of those files changes.

    /// With the maps that may yet be put beside its images.
    void addFilesOf(const Assets& assets);
    void warn(const std::string& file, const Message& warning);
};

struct Batch {
    Message stage;
    std::function<LevelWork(const LevelEntry&)> work; ///< It may throw an Error.
    Ledger* ledger = nullptr;
    /// All else that the result hangs on.
    std::function<std::string(const LevelEntry&)> recipe = [](const LevelEntry&) { return ""; };
};

using LevelList = std::vector<const LevelEntry*>;

/// Those that are not gone.
LevelList liveLevelsOf(const ProjectData& project);
Tally runBatch(const LevelList& levels, const Batch& batch, const Reporter& report);

/// Throws if art is missing, since what a job made or guessed without it would be saved.
Assets validAssetsOf(const Scene& scene, const LevelEntry& level, const LevelLoader& loader);

/// How many bytes of pictures a loader should keep, for a batch.
constexpr std::size_t picturesKeptInBatch = std::size_t{192} << 20U;

} // namespace duskline
