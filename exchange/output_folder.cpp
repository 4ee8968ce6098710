#include "exchange/output_folder.h"

#include "base/files.h"
#include "base/limits.h"

#include <zlib.h>

namespace duskline {

namespace fs = std::filesystem;

std::string checksumSuffix(std::string_view bytes) {
    const uLong sum = crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size());
    std::string suffix = "-";
    for (int shift = 28; shift >= 0; shift -= 4)
        suffix += "0123456789abcdef"[(sum >> shift) & 15U];
    return suffix;
}

void createFolder(const fs::path& folder) {
    std::error_code error;
    fs::create_directories(folder, error);
    if (error)
        failAt(folder, "the folder cannot be made: " + error.message());
}

bool isPresent(const fs::path& file) {
    std::error_code error;
    return fs::exists(fs::symlink_status(file, error));
}

bool writeUnlessThere(const fs::path& file, std::string_view bytes) {
    const bool isNew = !isPresent(file);
    if (isNew)
        writeFileAtomically(file, bytes);
    else if (readFile(file, limits::imageFileBytes) != bytes)
        failAt(file, "was changed after it was written, so it is not overwritten; move it away");
    return isNew;
}

} // namespace duskline
