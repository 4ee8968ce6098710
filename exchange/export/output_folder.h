#pragma once

#include <filesystem>
#include <string>

#include "base/message.h"

// What export and bake share. Each names its files by their content, so a new set never disturbs
// the old one, and it can tell a file of its own from one that somebody has changed.
namespace duskline {

/// An export or a bake would replace that of another scene of the same name.
class OutputTaken : public Failure {
public:
    OutputTaken(Message cause, std::string other)
        : Failure(std::move(cause)), owner(std::move(other)) {}

    std::string owner; ///< That scene's folder and name.
};

enum class Replace : bool { OwnOutput, AnyScenes };

/// Which scene wrote each output is noted beside it, so that the output itself is the same wherever
/// its scene is. The note tells no more of the scene's path than its last folder.
class Ownership {
public:
    /// Throws an OutputTaken if `output` is another scene's, and that may not be replaced.
    Ownership(const std::filesystem::path& output, const std::filesystem::path& scene,
              Replace replace);

    /// Call just before the output is written.
    void claim() const;

private:
    std::filesystem::path note_;
    std::string text_;
};

/// A new one among the system's temporary files, which goes with all that is in it.
class TemporaryFolder {
public:
    TemporaryFolder();
    ~TemporaryFolder();
    TemporaryFolder(const TemporaryFolder&) = delete;
    TemporaryFolder& operator=(const TemporaryFolder&) = delete;

    [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
    std::filesystem::path path_;
};

void createFolder(const std::filesystem::path& folder);
/// These write only what differs: an open engine reloads whatever is written, and Windows lets
/// nobody replace a library that is loaded.
void copyIfDifferent(const std::filesystem::path& from, const std::filesystem::path& to);
void copyFolder(const std::filesystem::path& from, const std::filesystem::path& to);
/// True for a broken link too.
bool isPresent(const std::filesystem::path& file);
/// Writes a file unless it is there with these bytes, and says whether it did. Throws an Error if
/// it is there with others.
bool writeUnlessThere(const std::filesystem::path& file, std::string_view bytes);

} // namespace duskline
