#pragma once

#include <duskline/file_reader.h>
#include <filesystem>

namespace duskline {

/// Where a scene's files come from: the disk, or a game's own reader.
class FileSource {
public:
    FileSource() = default;
    explicit FileSource(FileReader reader) : reader_(std::move(reader)) {}

    [[nodiscard]] bool isDisk() const { return !reader_; }
    [[nodiscard]] bool has(const std::string& path) const;
    /// Throws an Error that names the file.
    [[nodiscard]] std::string read(const std::filesystem::path& file, std::size_t maxBytes) const;
    /// What the paths in a scene's file are relative to.
    [[nodiscard]] std::filesystem::path folderOf(const std::filesystem::path& file) const;

private:
    FileReader reader_;
};

} // namespace duskline
