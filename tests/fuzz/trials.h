#pragma once

#include <string_view>

// Each tries a reader on any bytes. An Error is a right answer; all else that goes wrong aborts.
namespace duskline::test {

void tryScene(std::string_view bytes);
void tryProject(std::string_view bytes);
/// As a Tiled world, a Tiled project and an LDtk project.
void tryWorld(std::string_view bytes);
void trySavedGame(std::string_view bytes);
void tryAseprite(std::string_view bytes);
void tryCube(std::string_view bytes);
/// `name` says by its ending what kind of file it is taken for.
void tryImport(std::string_view bytes, const char* name);

} // namespace duskline::test
