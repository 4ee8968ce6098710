#include "base/files.h"

#include "base/file_system.h"
#include "base/text.h"

#include <duskline/error.h>

#include "base/messages.h"
#include <algorithm>
#include <random>

namespace duskline {

namespace fs = std::filesystem;

namespace {

// A scene made on Windows or macOS may spell a name in a case that only Linux minds.
Message whyMissing(const fs::path& file) {
    std::error_code error;
    fs::path missing = file;
    while (missing.has_relative_path() && missing.has_parent_path() &&
           !fs::exists(missing.parent_path(), error))
        missing = missing.parent_path();
    const std::string wanted = toUtf8(missing.filename());
    for (const auto& entry :
         fs::directory_iterator(missing.has_parent_path() ? missing.parent_path() : ".", error)) {
        const std::string found = toUtf8(entry.path().filename());
        if (found != wanted && equalIgnoringAsciiCase(found, wanted))
            return msg::letterCaseDiffers(inQuotes(found));
    }
    return msg::noSuchFile();
}

} // namespace

fs::path pathFromUtf8(std::string_view text) {
    return std::u8string(text.begin(), text.end());
}

std::string toUtf8(const fs::path& path) {
    const std::u8string text = path.generic_u8string();
    return {text.begin(), text.end()};
}

std::string portableName(std::string name) {
    for (char& letter : name)
        if (std::uint8_t(letter) < ' ' ||
            std::string_view(R"(/\:*?"<>|)").find(letter) != std::string::npos)
            letter = '-';
    // Windows takes these for devices, whatever extension follows.
    std::string base = lowerCased(name.substr(0, name.find('.')));
    base.erase(base.find_last_not_of(' ') + 1);
    const bool isPort = base.size() == 4 && (base.starts_with("com") || base.starts_with("lpt")) &&
                        '0' <= base[3] && base[3] <= '9';
    if (isPort || base == "con" || base == "prn" || base == "aux" || base == "nul")
        name.insert(base.size(), 1, '_');
    return name;
}

fs::path withLinksFollowed(const fs::path& file) {
    std::error_code error;
    fs::path real = realPathOf(file, error);
    if (error == std::errc::cross_device_link)
        failAt(file, msg::needsDriveLetter());
    if (error)
        failAt(file, Message::verbatim(error.message()));
    return real;
}

fs::path realFolderOf(const fs::path& file) {
    return withLinksFollowed(file).parent_path();
}

void failAt(const fs::path& file, const Message& cause) {
    throw Failure(msg::about(toUtf8(file), cause));
}

void failAtOffset(std::string_view text, const std::filesystem::path& file, std::size_t offset,
                  const Message& cause) {
    const std::string_view before = text.substr(0, offset);
    const auto line = 1 + std::count(before.begin(), before.end(), '\n');
    throw Failure(msg::atLine(toUtf8(file), std::to_string(line), cause));
}

void requireSizeWithin(const fs::path& file, std::uintmax_t size, std::size_t maxBytes) {
    if (size > maxBytes)
        failAt(file, msg::fileTooLarge(std::to_string(maxBytes >> 20U)));
}

std::string readFile(const fs::path& file, std::size_t maxBytes) {
    std::error_code error;
    const fs::file_status status = fs::status(file, error);
    if (status.type() == fs::file_type::not_found)
        failAt(file, whyMissing(file));
    if (error)
        failAt(file, Message::verbatim(error.message()));
    if (!fs::is_regular_file(status))
        failAt(file, fs::is_directory(status) ? msg::isAFolder() : msg::notAPlainFile());
    const std::uintmax_t size = fs::file_size(file, error);
    requireSizeWithin(file, error ? 0 : size, maxBytes);

    std::string bytes(error ? 0 : std::size_t(size), '\0');
    if (!error)
        error = readFileInto(file, bytes);
    if (error)
        failAt(file, msg::cannotRead(error.message()));
    return bytes;
}

void writeFileAtomically(const fs::path& file, std::string_view bytes) {
    // Renaming over a symbolic link would cut it.
    const fs::path target = withLinksFollowed(file);
    std::error_code error;
    const fs::file_status old = fs::status(target, error);
    if (fs::exists(old) && !fs::is_regular_file(old))
        failAt(file, msg::cannotWriteOddFile());
    // Version control systems mark files that are not checked out this way.
    if (fs::exists(old) && (old.permissions() & fs::perms::owner_write) == fs::perms::none)
        failAt(file, msg::cannotWriteReadOnly());

    const fs::path temporary =
        target.parent_path() / (".duskline-" + std::to_string(std::random_device{}()) + ".tmp");
    error = writeNewFileDurably(temporary, bytes);
    if (!error && fs::exists(old)) {
        std::error_code unsupported; // Some network and FAT volumes have no permissions to keep.
        fs::permissions(temporary, old.permissions(), unsupported);
    }
    if (!error)
        error = replaceFile(temporary, target);
    if (error) {
        const std::string cause = error.message();
        fs::remove(temporary, error);
        failAt(file, msg::cannotWrite(cause));
    }
}

} // namespace duskline
