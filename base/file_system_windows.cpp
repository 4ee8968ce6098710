#include "base/file_system.h"

#include <windows.h>

#include <cassert>
#include <chrono>
#include <memory>

namespace duskline {

namespace {

using OpenFile = std::unique_ptr<void, decltype(&CloseHandle)>;

std::error_code lastError() {
    return {int(GetLastError()), std::system_category()};
}

// It shares everything, so that none of our readers keeps another program from saving.
OpenFile openShared(const std::filesystem::path& file, DWORD access, DWORD creation) {
    HANDLE handle =
        CreateFileW(file.c_str(), access, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE,
                    nullptr, creation, FILE_FLAG_BACKUP_SEMANTICS, nullptr);
    return {handle == INVALID_HANDLE_VALUE ? nullptr : handle, CloseHandle};
}

bool isOnAShare(const std::filesystem::path& file) {
    return file.native().starts_with(LR"(\\)") || file.native().starts_with(L"//");
}

/// Empty where that has no drive letter.
std::filesystem::path finalPathOf(const OpenFile& file) {
    constexpr std::wstring_view prefix = LR"(\\?\)";
    std::wstring name(GetFinalPathNameByHandleW(file.get(), nullptr, 0, 0), 0);
    name.resize(GetFinalPathNameByHandleW(file.get(), name.data(), DWORD(name.size()), 0));
    return name.find(L':') == prefix.size() + 1 ? name.substr(prefix.size()) : L"";
}

} // namespace

std::error_code readFileInto(const std::filesystem::path& file, std::span<char> bytes) {
    assert(bytes.size() <= MAXDWORD);
    const OpenFile open = openShared(file, GENERIC_READ, OPEN_EXISTING);
    DWORD count = 0;
    if (!open || ReadFile(open.get(), bytes.data(), DWORD(bytes.size()), &count, nullptr) == 0)
        return lastError();
    return count == bytes.size() ? std::error_code() : make_error_code(std::errc::io_error);
}

std::error_code writeNewFileDurably(const std::filesystem::path& file, std::string_view bytes) {
    if (bytes.size() > MAXDWORD)
        return make_error_code(std::errc::file_too_large);
    const OpenFile open = openShared(file, GENERIC_WRITE, CREATE_NEW);
    DWORD count = 0;
    if (!open || WriteFile(open.get(), bytes.data(), DWORD(bytes.size()), &count, nullptr) == 0 ||
        FlushFileBuffers(open.get()) == 0)
        return lastError();
    return count == bytes.size() ? std::error_code() : make_error_code(std::errc::io_error);
}

// A game that reloads the file, a virus scanner or the indexer each hold it for a moment.
std::error_code replaceFile(const std::filesystem::path& from, const std::filesystem::path& to) {
    const auto end = std::chrono::steady_clock::now() + std::chrono::seconds(3);
    while (MoveFileExW(from.c_str(), to.c_str(),
                       MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) == 0) {
        const std::error_code error = lastError();
        if (error.value() != ERROR_ACCESS_DENIED && error.value() != ERROR_SHARING_VIOLATION)
            return error;
        if (std::chrono::steady_clock::now() > end)
            return {ERROR_SHARING_VIOLATION, std::system_category()};
        Sleep(10);
    }
    return {};
}

// MinGW's own follows no link, keeps the letter case as typed, and drops the server from a UNC
// path.
std::filesystem::path realPathOf(const std::filesystem::path& file, std::error_code& error) {
    const std::filesystem::path whole = std::filesystem::absolute(file, error);
    if (isOnAShare(file) || isOnAShare(whole))
        error = make_error_code(std::errc::cross_device_link);
    for (auto there = whole; !error; there = there.parent_path()) {
        if (const OpenFile open = openShared(there, 0, OPEN_EXISTING)) {
            const std::filesystem::path real = finalPathOf(open);
            return real.empty()     ? whole
                   : there == whole ? real
                                    : real / whole.lexically_relative(there);
        }
        if (!there.has_relative_path())
            break;
    }
    return whole;
}

// MinGW's own times are in whole seconds.
std::optional<FileVersion> versionOfFile(const std::filesystem::path& file) {
    const OpenFile open = openShared(file, 0, OPEN_EXISTING); // This follows links.
    BY_HANDLE_FILE_INFORMATION data{};
    if (!open || GetFileInformationByHandle(open.get(), &data) == 0)
        return std::nullopt;
    const auto joined = [](DWORD high, DWORD low) { return std::uint64_t{high} << 32U | low; };
    using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
    constexpr std::chrono::sys_days epoch = std::chrono::year(1601) / 1 / 1;
    const Ticks age(
        joined(data.ftLastWriteTime.dwHighDateTime, data.ftLastWriteTime.dwLowDateTime));
    return FileVersion{std::chrono::file_clock::from_sys(epoch + age),
                       joined(data.nFileSizeHigh, data.nFileSizeLow)};
}

} // namespace duskline
