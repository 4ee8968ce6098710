#include "exchange/project/ledger.h"

#include "base/file_system.h"
#include "base/files.h"
#include "base/limits.h"
#include "base/packing.h"
#include "exchange/export/output_folder.h"

#include <nlohmann/json.hpp>

#include <utility>

namespace duskline {

namespace fs = std::filesystem;

namespace {

std::string stampOf(const std::optional<FileVersion>& version) {
    return version ? std::to_string(std::int64_t(version->written.time_since_epoch().count())) +
                         ' ' + std::to_string(version->size) + ';'
                   : "none;";
}

std::string checksumOf(std::string_view recipe, const std::string& stamps) {
    return checksumSuffix(std::string(DUSKLINE_VERSION).append(recipe)) + checksumSuffix(stamps);
}

} // namespace

Ledger::Ledger(const fs::path& project, std::string_view job, std::string_view target)
    : file_(project.parent_path() / ".duskline-cache" /
            (std::string(job) + checksumSuffix(toUtf8(project) + std::string(target)) + ".json")) {
    try {
        const auto all = nlohmann::json::parse(readFile(file_, limits::sceneFileBytes));
        for (const auto& [level, entry] : all.items())
            entries_[level] = {entry.at(0), entry.at(1), entry.at(2)};
    } catch (const std::exception&) {
        entries_.clear();
    }
}

std::optional<std::vector<std::string>> Ledger::recall(const std::string& level,
                                                       std::string_view recipe) {
    const std::lock_guard lock(mutex_);
    const auto entry = entries_.find(level);
    if (entry == entries_.end())
        return std::nullopt;
    std::string stamps;
    for (const std::string& file : entry->second.files) {
        std::string& stamp = stamps_[file];
        stamps += stamp.empty() ? stamp = stampOf(versionOfFile(pathFromUtf8(file))) : stamp;
    }
    if (entry->second.checksum != checksumOf(recipe, stamps))
        return std::nullopt;
    return entry->second.notes;
}

void Ledger::record(const std::string& level, std::string_view recipe,
                    const std::set<std::string>& read, const std::set<std::string>& written,
                    std::vector<std::string> notes) {
    std::set<std::string> files = read;
    files.insert(written.begin(), written.end());
    std::string stamps;
    for (const std::string& file : files) {
        const std::optional<FileVersion> version = versionOfFile(pathFromUtf8(file));
        if (version && version->written > opened_ && !written.contains(file))
            return;
        stamps += stampOf(version);
    }
    const std::lock_guard lock(mutex_);
    entries_[level] = {checksumOf(recipe, stamps), {files.begin(), files.end()}, std::move(notes)};
    // So that a long job which is stopped goes on from about there.
    const auto now = std::chrono::steady_clock::now();
    unsavedSince_ = unsavedSince_.value_or(now);
    if (now - *unsavedSince_ > std::chrono::seconds(5))
        saveLocked();
}

std::set<std::string> Ledger::files() {
    const std::lock_guard lock(mutex_);
    std::set<std::string> all;
    for (const auto& [level, entry] : entries_)
        all.insert(entry.files.begin(), entry.files.end());
    return all;
}

void Ledger::save() {
    const std::lock_guard lock(mutex_);
    saveLocked();
}

void Ledger::saveLocked() {
    if (!std::exchange(unsavedSince_, std::nullopt))
        return;
    try {
        auto all = nlohmann::json::object();
        for (const auto& [level, entry] : entries_)
            all[level] = nlohmann::json::array({entry.checksum, entry.files, entry.notes});
        createFolder(file_.parent_path());
        writeUnlessThere(file_.parent_path() / ".gitignore", "*\n");
        writeFileAtomically(file_, all.dump());
    } catch (const std::exception&) {
        return; // The project may lie where nothing can be written.
    }
}

} // namespace duskline
