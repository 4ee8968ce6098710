#pragma once

#include <chrono>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <set>
#include <vector>

namespace duskline {

/// Remembers which files a job read and wrote for each level, so that it can skip those for which
/// none has changed. It is a cache: to lose it costs only time. Any thread may use it.
class Ledger {
public:
    /// `target` tells apart the runs of one job that write to different places.
    Ledger(const std::filesystem::path& project, std::string_view job,
           std::string_view target = {});

    /// What the job said last time, if that was with this recipe and nothing has changed since.
    std::optional<std::vector<std::string>> recall(const std::string& level,
                                                   std::string_view recipe);
    /// It is not kept if a file that was only read has changed since the ledger was opened.
    void record(const std::string& level, std::string_view recipe,
                const std::set<std::string>& read, const std::set<std::string>& written,
                std::vector<std::string> notes);
    /// All that it has on record.
    std::set<std::string> files();
    /// It throws nothing.
    void save();

private:
    struct Entry {
        std::string checksum; ///< Of the recipe, and the files' times and sizes.
        std::vector<std::string> files;
        std::vector<std::string> notes;
    };

    void saveLocked();

    std::filesystem::path file_;
    const std::filesystem::file_time_type opened_ = std::filesystem::file_time_type::clock::now();
    std::mutex mutex_;
    std::map<std::string, Entry> entries_;
    std::map<std::string, std::string> stamps_; ///< Levels share most of their images.
    std::optional<std::chrono::steady_clock::time_point> unsavedSince_;
};

} // namespace duskline
