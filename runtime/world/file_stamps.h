#pragma once

#include "base/file_system.h"

#include <filesystem>
#include <map>
#include <set>
#include <string>
#include <vector>

namespace duskline {

/// Notices when files on the disk are written, made or removed.
class FileStamps {
public:
    /// In place of those before. They need not exist. One that was watched keeps its stamp.
    void watch(const std::vector<std::string>& files);
    void add(const std::string& file);
    /// Looks at the first file, and at the next few in turn. It allocates nothing.
    bool noticesChange();
    /// Looks at all, and adds those that have changed since they were last taken.
    void takeChanges(std::set<std::string>& changed);

private:
    using Stamp = std::optional<FileVersion>;
    struct Entry {
        std::filesystem::path file;
        Stamp stamp;
    };

    std::vector<Entry> entries_;
    std::size_t turn_ = 0;
};

} // namespace duskline
