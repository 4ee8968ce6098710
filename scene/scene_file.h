#pragma once

#include "scene/model.h"

#include <filesystem>

namespace duskline {

constexpr int formatVersion = 1;

/// Who wrote a file. An export says so in the file, which lets the next export replace it.
enum class Author { Designer, Exporter };

struct SceneFile {
    Scene scene;
    Author author = Author::Designer;
};

/// Reads the text of `file`, whose folder is what image paths are relative to. A fault throws an
/// Error that reads "FILE:LINE: PLACE: CAUSE".
SceneFile parseScene(std::string_view text, const std::filesystem::path& file);
SceneFile loadScene(const std::filesystem::path& file);

/// The text that `file` should hold: the same for the same scene, with one object a line.
std::string formatScene(const Scene& scene, const std::filesystem::path& file,
                        Author author = Author::Designer);
void saveScene(const Scene& scene, const std::filesystem::path& file,
               Author author = Author::Designer);

} // namespace duskline
