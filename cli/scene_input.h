#pragma once

#include "cli/commands.h"
#include "scene/states/states.h"

#include <functional>

// What the commands that draw a scene share.
namespace duskline::cli {

struct LayerName {
    std::string own;
    std::string groups;
};

/// The places of those that the shot hides, by their own name or by that of a group round them.
/// It adds a warning for each name that none has.
std::vector<std::size_t> layersHiddenBy(const Shot& shot, const std::vector<LayerName>& layers,
                                        std::vector<std::string>& warnings);
/// The states that the shot switches on, out of those that the scene has.
std::vector<StateLevel> statesOf(const Shot& shot, const std::vector<std::string>& known);
void refuseToOverwriteInput(const std::filesystem::path& scene,
                            const std::filesystem::path& output);
/// Prints to standard error, the first few of many.
void printWarnings(const std::filesystem::path& scene, const std::vector<std::string>& warnings);

/// Prints a line to standard error every few seconds, for a job that takes that long.
std::function<void(double)> progressOf(const std::filesystem::path& scene);

} // namespace duskline::cli
