#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string_view>
#include <system_error>

// What differs between systems. Each has a source file of its own.
namespace duskline {

/// Fills `bytes` from the start of a file, which must be as long.
std::error_code readFileInto(const std::filesystem::path& file, std::span<char> bytes);

/// Creates `file`, which must not exist, and returns once its bytes are on the disk.
std::error_code writeNewFileDurably(const std::filesystem::path& file, std::string_view bytes);

/// Renames in one step. Where a reader of `to` prevents that, it waits a little for it.
std::error_code replaceFile(const std::filesystem::path& from, const std::filesystem::path& to);

/// Absolute, with links followed, and spelt as on the disk. The file need not exist.
std::filesystem::path realPathOf(const std::filesystem::path& file, std::error_code& error);

/// Differs once a file has been written, also within one second.
struct FileVersion {
    std::filesystem::file_time_type written;
    std::uintmax_t size = 0;

    bool operator==(const FileVersion&) const = default;
};

/// Nothing if there is no such file. It allocates nothing.
std::optional<FileVersion> versionOfFile(const std::filesystem::path& file);

} // namespace duskline
