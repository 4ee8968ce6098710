#include "exchange/project/batch.h"

#include "base/files.h"
#include "base/messages.h"
#include "exchange/messages.h"
#include "frame/checks/asset_problems.h"

#include <atomic>
#include <future>
#include <thread>

namespace duskline {

namespace {

LevelWork outcomeFor(const LevelEntry& level, const Batch& batch) {
    LevelWork work{Outcome::Failed};
    try {
        const std::string recipe = batch.recipe(level);
        if (const auto notes = batch.ledger != nullptr ? batch.ledger->recall(level.scene, recipe)
                                                       : std::nullopt) {
            work.outcome = Outcome::Skipped;
            std::ranges::transform(*notes, std::back_inserter(work.notes), Message::verbatim);
            return work;
        }
        work = batch.work(level);
        if (batch.ledger != nullptr && work.isSettled && work.outcome != Outcome::Failed)
            batch.ledger->record(level.scene, recipe, work.read, work.written, textsOf(work.notes));
    } catch (const Error&) {
        work = {Outcome::Failed, {caughtMessage()}};
    } catch (const std::bad_alloc&) {
        work = {Outcome::Failed, {msg::about(level.scene, msg::noMemoryForSource())}};
    }
    return work;
}

} // namespace

void LevelWork::addFilesOf(const Assets& assets) {
    for (Assets::Source& source : assets.sources())
        read.insert(std::move(source.file));
}

void LevelWork::warn(const std::string& file, const Message& warning) {
    notes.push_back(msg::about(file, msg::warning(warning)));
}

Assets validAssetsOf(const Scene& scene, const LevelEntry& level, const LevelLoader& loader) {
    Assets assets = loader.newAssets();
    assets.loadFor(scene);
    validateAssets(scene, assets, pathFromUtf8(level.scene));
    return assets;
}

LevelList liveLevelsOf(const ProjectData& project) {
    LevelList levels;
    for (const LevelEntry& level : project.levels)
        if (!level.isGone)
            levels.push_back(&level);
    return levels;
}

Tally runBatch(const LevelList& levels, const Batch& batch, const Reporter& report) {
    constexpr unsigned mostThreads = 8; // Each holds a level in memory.
    Tally tally;
    std::mutex turn;
    std::atomic<std::size_t> next = 0;
    std::exception_ptr stop;
    const auto serve = [&] {
        try {
            for (std::size_t i = 0; (i = next++) < levels.size();) {
                LevelWork work = outcomeFor(*levels[i], batch);
                const std::lock_guard lock(turn);
                ++(work.outcome == Outcome::Done      ? tally.done
                   : work.outcome == Outcome::Skipped ? tally.skipped
                                                      : tally.failed);
                if (report)
                    report({batch.stage, *levels[i], work.outcome, std::move(work.notes),
                            tally.done + tally.skipped + tally.failed, levels.size()});
            }
        } catch (...) {
            next = levels.size();
            const std::lock_guard lock(turn);
            stop = std::current_exception();
        }
    };
    {
        std::vector<std::future<void>> helpers; // Each is waited for as it goes.
        const unsigned threads = std::min(std::thread::hardware_concurrency(), mostThreads);
        for (std::size_t i = 1; i < std::min<std::size_t>(threads, levels.size()); ++i)
            helpers.push_back(std::async(std::launch::async, serve));
        serve();
    }
    if (batch.ledger != nullptr)
        batch.ledger->save();
    if (stop)
        std::rethrow_exception(stop);
    return tally;
}

} // namespace duskline
