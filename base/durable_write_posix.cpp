#include "base/durable_write.h"

#include <cerrno>
#include <cstdio>
#include <memory>

#include <unistd.h>

namespace duskline {

std::error_code writeNewFileDurably(const std::filesystem::path& file, std::string_view bytes) {
    const auto close = [](std::FILE* open) { (void)std::fclose(open); };
    const std::unique_ptr<std::FILE, decltype(close)> stream(std::fopen(file.c_str(), "wbx"));
    const bool written = stream &&
                         std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) == bytes.size() &&
                         std::fflush(stream.get()) == 0 && fsync(fileno(stream.get())) == 0;
    return {written ? 0 : errno, std::generic_category()};
}

} // namespace duskline
