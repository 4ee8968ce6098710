#include "base/file_system.h"

#include <cerrno>
#include <cstdio>
#include <memory>

#include <unistd.h>

namespace duskline {

namespace {

auto openStream(const std::filesystem::path& file, const char* mode) {
    const auto close = [](std::FILE* open) { (void)std::fclose(open); };
    return std::unique_ptr<std::FILE, decltype(close)>(std::fopen(file.c_str(), mode));
}

} // namespace

std::error_code readFileInto(const std::filesystem::path& file, std::span<char> bytes) {
    const auto stream = openStream(file, "rb");
    if (stream && std::fread(bytes.data(), 1, bytes.size(), stream.get()) == bytes.size())
        return {};
    return {stream && std::feof(stream.get()) != 0 ? EIO : errno, std::generic_category()};
}

std::error_code writeNewFileDurably(const std::filesystem::path& file, std::string_view bytes) {
    const auto stream = openStream(file, "wbx");
    const bool written = stream &&
                         std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) == bytes.size() &&
                         std::fflush(stream.get()) == 0 && fsync(fileno(stream.get())) == 0;
    return {written ? 0 : errno, std::generic_category()};
}

std::error_code replaceFile(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::error_code error;
    std::filesystem::rename(from, to, error);
    return error;
}

std::filesystem::path realPathOf(const std::filesystem::path& file, std::error_code& error) {
    const std::filesystem::path whole = std::filesystem::absolute(file, error);
    return error ? whole : std::filesystem::weakly_canonical(whole, error);
}

std::optional<FileVersion> versionOfFile(const std::filesystem::path& file) {
    std::error_code absent;
    const auto written = std::filesystem::last_write_time(file, absent);
    if (absent)
        return std::nullopt;
    return FileVersion{written, std::filesystem::file_size(file, absent)};
}

} // namespace duskline
