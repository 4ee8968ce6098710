#include "frame/assets/file_source.h"

#include "base/files.h"
#include "frame/messages.h"

namespace duskline {

bool FileSource::has(const std::string& path) const {
    std::error_code error;
    return reader_ ? reader_(path).has_value() : std::filesystem::exists(pathFromUtf8(path), error);
}

std::string FileSource::read(const std::filesystem::path& file, std::size_t maxBytes) const {
    if (!reader_)
        return readFile(file, maxBytes);
    std::optional<std::string> bytes = reader_(toUtf8(file));
    if (!bytes)
        failAt(file, msg::noSuchFile());
    requireSizeWithin(file, bytes->size(), maxBytes);
    return std::move(*bytes);
}

std::filesystem::path FileSource::folderOf(const std::filesystem::path& file) const {
    return reader_ ? file.parent_path().lexically_normal() : realFolderOf(file);
}

} // namespace duskline
