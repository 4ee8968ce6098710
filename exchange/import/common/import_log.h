#pragma once

#include "base/limits.h"
#include "scene/model/sheet.h"

#include "base/message.h"
#include <filesystem>

namespace duskline {

/// An image that a source file names.
struct FoundImage {
    std::string file; ///< Empty if it is in a format that cannot be read.
    std::optional<Vec2> size{};
    Message fault{};            ///< Why it has no size.
    Shared<std::string> data{}; ///< If it is embedded.

    [[nodiscard]] SheetImage inSheet(std::optional<Color> colorKey = {}) const {
        return {.file = file, .colorKey = colorKey, .data = data};
    }
};

/// A file that a map names, and that was done without.
struct MissingFile {
    Message fault;
    std::string sheet{};  ///< The map id of the sheet that it would have been.
    std::string object{}; ///< Or that of the object which it would have filled in.
};

struct MapCache;
std::shared_ptr<MapCache> newMapCache();

/// What an import has read, and what it has to tell.
class ImportLog {
public:
    /// Throws an Error.
    std::string read(const std::filesystem::path& file);
    /// For a format that cannot be read, it takes a PNG of the same name if there is one.
    FoundImage findImage(const std::filesystem::path& file);
    /// Nothing if it is there. Otherwise why not, and it counts among the files that were wanted.
    std::optional<Message> faultIfMissing(const std::filesystem::path& file);
    void noteWanted(const std::filesystem::path& file);
    void note(const Message& message);
    void noteMissing(MissingFile missing) { missing_.push_back(std::move(missing)); }
    /// Counts tiles against the limit for a scene, or throws an Error about `file`.
    void countTiles(std::size_t count, const std::filesystem::path& file);

    /// Every file that was wanted, whether or not it could be read.
    [[nodiscard]] const std::set<std::string>& files() const { return files_; }
    [[nodiscard]] const std::vector<MissingFile>& missing() const { return missing_; }
    [[nodiscard]] const std::vector<Message>& notes() const { return notes_; }

    std::shared_ptr<MapCache> cache; ///< Null unless many levels are being read.

private:
    /// A path in the wrong letter case works where the map was made, so such a fault gains the
    /// line of the source that names the file.
    [[nodiscard]] Message placed(const Message& fault, const std::filesystem::path& file) const;

    std::vector<std::filesystem::path> sources_;
    std::set<std::string> files_;
    std::vector<Message> notes_;
    std::set<std::string> noted_;
    std::vector<MissingFile> missing_;
    std::map<std::string, FoundImage> images_;
    std::size_t tiles_ = 0;
};

/// One that `file` holds as base64.
FoundImage embeddedImage(std::string_view base64, const std::filesystem::path& file);

/// The absolute path of something that `file` names.
std::filesystem::path pathFrom(const std::filesystem::path& file, std::string written);

} // namespace duskline
