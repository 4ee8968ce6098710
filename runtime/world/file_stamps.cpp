#include "runtime/world/file_stamps.h"

#include "base/files.h"

#include <utility>

namespace duskline {

void FileStamps::watch(const std::vector<std::string>& files) {
    std::map<std::filesystem::path, Stamp> known;
    for (Entry& entry : std::exchange(entries_, {}))
        known.emplace(std::move(entry.file), entry.stamp);
    for (const std::string& name : files) {
        const std::filesystem::path file = pathFromUtf8(name);
        entries_.push_back({file, known.contains(file) ? known.at(file) : versionOfFile(file)});
    }
}

void FileStamps::add(const std::string& file) {
    entries_.push_back({pathFromUtf8(file), versionOfFile(pathFromUtf8(file))});
}

bool FileStamps::noticesChange() {
    constexpr std::size_t eachTurn = 16;
    const auto differs = [&](const Entry& entry) {
        return versionOfFile(entry.file) != entry.stamp;
    };
    for (std::size_t i = 0; i < std::min(eachTurn, entries_.size()); ++i)
        if (differs(entries_[turn_++ % entries_.size()]))
            return true;
    return entries_.size() > eachTurn && differs(entries_.front());
}

void FileStamps::takeChanges(std::set<std::string>& changed) {
    for (Entry& entry : entries_)
        if (const Stamp now = versionOfFile(entry.file); std::exchange(entry.stamp, now) != now)
            changed.insert(toUtf8(entry.file));
}

} // namespace duskline
