#pragma once

#include <filesystem>

namespace duskline::cli {

/// The running program's file, with links followed.
std::filesystem::path ownProgram();

/// Has a Windows console read what we print as UTF-8, until the program ends.
void printInUtf8();

} // namespace duskline::cli
