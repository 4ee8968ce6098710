#pragma once

#include <filesystem>
#include <string>
#include <unordered_map>

namespace duskline {

/// Converts between the relative paths in one scene file and the model's absolute ones.
class ScenePaths {
public:
    explicit ScenePaths(std::filesystem::path folder) : folder_(std::move(folder)) {}

    const std::string& toAbsolute(const std::string& written);
    const std::string& toWritten(const std::string& absolute);

private:
    [[nodiscard]] std::filesystem::path relativeToScene(const std::filesystem::path& file) const;

    std::filesystem::path folder_;
    // Thousands of sprites share a few images.
    std::unordered_map<std::string, std::string> absolute_{{"", ""}};
    std::unordered_map<std::string, std::string> written_{{"", ""}};
};

} // namespace duskline
