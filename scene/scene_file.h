#pragma once

#include "scene/model.h"
#include "scene/property.h"

#include <filesystem>
#include <functional>

namespace duskline {

struct Migration;

constexpr int formatVersion = 2;

/// What a scene is saved as: the first version that can hold it, so that older games can load it.
int versionNeededBy(const Scene& scene);

/// Who wrote a file. An export says so in the file, which lets the next export replace it.
enum class Author { Designer, Exporter };

struct SceneFile {
    Scene scene;
    Author author = Author::Designer;
};

/// Reads the text of `file`, whose folder is what image paths are relative to. A fault throws an
/// Error that reads "FILE:LINE: PLACE: CAUSE".
SceneFile parseScene(std::string_view text, const std::filesystem::path& file);
/// The same as if the format had had these migrations, of which the last gives its version.
SceneFile parseSceneWith(std::string_view text, const std::filesystem::path& file,
                         std::span<const Migration> migrations);
/// Gives what the project in a file shares, or throws an Error. The scene then opens without it.
using CommonsSource = std::function<Shared<Commons>(const std::string& file)>;
/// The same with paths relative to `folder`, which need not be on the disk.
SceneFile parseScene(std::string_view text, const std::filesystem::path& file,
                     const std::filesystem::path& folder, const CommonsSource& commons = {});
using ObjectVisitor = std::function<void(const Object&)>;
/// Like parseScene(), but each object is handed over and then dropped, which takes little memory.
SceneFile scanScene(std::string_view text, const std::filesystem::path& file,
                    const ObjectVisitor& visit);
/// One object, as it would stand in a file in `folder`. It takes nothing from its preset yet.
Object parseObject(std::string_view text, const std::filesystem::path& folder);
/// One property's value, in the same way.
Value parseValue(std::string_view text, const Property& property,
                 const std::filesystem::path& folder);
SceneFile loadScene(const std::filesystem::path& file);

/// The text that `file` should hold: the same for the same scene, with one object a line.
std::string formatScene(const Scene& scene, const std::filesystem::path& file,
                        Author author = Author::Designer);
void saveScene(const Scene& scene, const std::filesystem::path& file,
               Author author = Author::Designer);

} // namespace duskline
