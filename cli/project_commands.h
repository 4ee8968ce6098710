#pragma once

#include "cli/commands.h"
#include "exchange/project/project_export.h"

// The commands for a whole project. Each goes on past a level that fails, and then exits with 1.
namespace duskline::cli {

int importToProject(const Source& source, const std::filesystem::path& project);
int syncLevels(const std::filesystem::path& project);
int autolightLevels(const std::filesystem::path& project, const AutolightOptions& options);
int checkLevels(const std::filesystem::path& project);
int exportLevels(const LevelLoader& loader, ProjectExport job);

/// A line for each level that is worked on, and its problems on standard error.
void printReport(const LevelReport& report);
/// Prints the counts, and gives the exit status. `verb` is such as "exported".
int summed(const std::filesystem::path& project, std::string_view verb, const Tally& tally);
/// It differs whenever something that the levels share does.
std::string commonsText(const LevelLoader& loader);

} // namespace duskline::cli
