#pragma once

#include "scene/project/levels.h"

#include <filesystem>

namespace duskline {

constexpr int projectVersion = 1;

bool isProjectPath(const std::filesystem::path& file);

/// Paths are relative to `folder`. A fault throws an Error that reads "FILE:LINE: PLACE: CAUSE".
ProjectData parseProject(std::string_view text, const std::filesystem::path& file,
                         const std::filesystem::path& folder);
ProjectData loadProject(const std::filesystem::path& file);

/// The same text for the same project, with one level, preset or rule a line.
std::string formatProject(const ProjectData& project, const std::filesystem::path& file);
/// Reads the file, and writes it if `change` makes a difference. Threads take turns, so each can
/// change its own part. With no file there, it starts from `fresh` or, with none, throws.
ProjectData updateProject(const std::filesystem::path& file,
                          const std::function<void(ProjectData&)>& change,
                          const ProjectData* fresh = nullptr);
void saveProject(const ProjectData& project, const std::filesystem::path& file);

} // namespace duskline
