#pragma once

#include "base/message.h"
#include <filesystem>
#include <string>
#include <string_view>

namespace duskline {

std::filesystem::path pathFromUtf8(std::string_view text);
/// With forward slashes on every platform.
std::string toUtf8(const std::filesystem::path& path);

/// The start of a file's name, changed only where Windows would refuse it.
std::string portableName(std::string name);

/// Absolute, with symbolic links followed. The file need not exist.
std::filesystem::path withLinksFollowed(const std::filesystem::path& file);

/// The absolute folder that holds `file`, with symbolic links followed, so that ".." from it
/// means the same as text and on disk.
std::filesystem::path realFolderOf(const std::filesystem::path& file);

/// Throws an Error that reads "FILE: CAUSE".
[[noreturn]] void failAt(const std::filesystem::path& file, const Message& cause);

/// The same with "FILE:LINE", for a place in the file's text.
[[noreturn]] void failAtOffset(std::string_view text, const std::filesystem::path& file,
                               std::size_t offset, const Message& cause);

/// Throws an Error that names the file and the limit.
void requireSizeWithin(const std::filesystem::path& file, std::uintmax_t size,
                       std::size_t maxBytes);
std::string readFile(const std::filesystem::path& file, std::size_t maxBytes);

/// Replaces or creates `file`. Whatever happens, it holds either its old bytes or all the new ones.
void writeFileAtomically(const std::filesystem::path& file, std::string_view bytes);

} // namespace duskline
