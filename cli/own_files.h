#pragma once

#include <filesystem>

namespace duskline::cli {

/// The running program's file, with links followed.
std::filesystem::path ownProgram();

} // namespace duskline::cli
