#include "cli/scene_input.h"

#include "base/files.h"
#include "base/text.h"
#include "frame/assets/assets.h"
#include "scene/scene_file.h"

#include <chrono>
#include <iostream>
#include <sstream>

namespace duskline::cli {

namespace {

bool isCalled(const LayerName& layer, const std::string& wanted) {
    std::istringstream list(layer.groups);
    for (std::string group; std::getline(list, group, '/');)
        if (equalIgnoringAsciiCase(group, wanted))
            return true;
    return equalIgnoringAsciiCase(layer.own, wanted);
}

} // namespace

std::vector<std::size_t> layersHiddenBy(const Shot& shot, const std::vector<LayerName>& layers,
                                        std::vector<std::string>& warnings) {
    std::vector<std::size_t> hidden;
    for (const std::string& name : shot.hiddenLayers) {
        const std::size_t before = hidden.size();
        for (std::size_t i = 0; i < layers.size(); ++i)
            if (isCalled(layers[i], name))
                hidden.push_back(i);
        if (hidden.size() == before)
            warnings.push_back("--hide-layer: no layer is called " + inQuotes(name));
    }
    return hidden;
}

std::vector<StateLevel> statesOf(const Shot& shot, const std::vector<std::string>& known) {
    std::vector<StateLevel> levels;
    for (const std::string& typed : shot.states) {
        const std::size_t equals =
            std::ranges::count(known, typed) > 0 ? std::string::npos : typed.rfind('=');
        const std::string name = typed.substr(0, equals);
        const std::optional<double> weight =
            equals == std::string::npos ? 1 : parseNumber(typed.substr(equals + 1));
        if (std::ranges::count(known, name) == 0)
            throw UsageError("--state: " + noSuchState(name, known));
        if (!weight || !Range{0, 1}.contains(*weight))
            throw UsageError("--state: expected a weight from 0 to 1 in " + inQuotes(typed));
        std::erase_if(levels, [&](const StateLevel& level) { return level.name == name; });
        levels.push_back({name, *weight});
    }
    return levels;
}

void refuseToOverwriteInput(const std::filesystem::path& scene,
                            const std::filesystem::path& output) {
    std::error_code error;
    if (!std::filesystem::exists(output, error))
        return;
    Assets assets;
    assets.loadFor(loadScene(scene).scene);
    for (const Assets::Source& input : assets.sources())
        if (std::filesystem::equivalent(pathFromUtf8(input.file), output, error))
            failAt(output, Message::verbatim("is part of the scene, so it is not overwritten"));
}

void printWarnings(const std::filesystem::path& scene, const std::vector<std::string>& warnings) {
    constexpr std::size_t most = 10;
    for (std::size_t i = 0; i < std::min(warnings.size(), most); ++i)
        std::cerr << toUtf8(scene) << ": warning: " << warnings[i] << '\n';
    if (warnings.size() > most)
        std::cerr << toUtf8(scene) << ": " << warnings.size() - most
                  << " more warnings; \"duskline check\" lists them all\n";
}

std::function<void(double)> progressOf(const std::filesystem::path& scene) {
    using Clock = std::chrono::steady_clock;
    return [name = toUtf8(scene),
            last = std::make_shared<Clock::time_point>(Clock::now())](double share) {
        if (share < 1 && Clock::now() - *last > std::chrono::seconds(2)) {
            *last = Clock::now();
            std::cerr << name + ": " + std::to_string(std::lround(100 * share)) + "%\n";
        }
    };
}

} // namespace duskline::cli
