#pragma once

#include "frame/assets/assets.h"

#include <mutex>

// The images and the effects of an export. Each copy is named by its content.
namespace duskline {

/// Is told, before each file is copied, how many are done and how many there are. It may throw.
using ExportProgress = std::function<void(std::size_t done, std::size_t total)>;

/// Copies each file once. Any thread may use it.
class FileCopier {
public:
    explicit FileCopier(std::filesystem::path folder) : folder_(std::move(folder)) {}

    /// The scene then names the copies. Nothing is written if one of its files cannot be read.
    void copyFilesOf(Scene& scene, const Assets& assets, const ExportProgress& progress = {});

private:
    /// `data` is that of an image which is embedded in a map.
    std::string copyOf(const std::string& file, const Shared<std::string>& data, bool isEffect);

    const std::filesystem::path folder_;
    std::mutex mutex_;
    std::map<std::string, std::string> copies_;
};

/// The parts of the commons that can name files, in a form that can be walked.
Scene filesCarrierOf(const Commons& commons);
std::set<std::string> filesNamedBy(const Scene& scene);
std::set<std::string> filesNamedBy(const Commons& commons);
/// Those that the export being replaced names. Throws an Error if the file is not from an export.
std::set<std::string> filesOfEarlierExport(const std::filesystem::path& sceneFile);
/// Removes those of `files` that are unchanged copies, and that nothing in the folder names.
void removeUnusedCopies(std::set<std::string> files, const std::filesystem::path& folder);

} // namespace duskline
