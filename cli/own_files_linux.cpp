#include "cli/own_files.h"

namespace duskline::cli {

std::filesystem::path ownProgram() {
    return std::filesystem::canonical("/proc/self/exe");
}

} // namespace duskline::cli
