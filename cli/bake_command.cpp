#include "base/files.h"
#include "cli/commands.h"
#include "cli/headless_renderer.h"
#include "exchange/bake/bake.h"

#include <iostream>

namespace duskline::cli {

int bake(const Shot& shot, BakeOptions options, const std::string& hours,
         const std::filesystem::path& folder) {
    HeadlessRenderer headless(shot);
    try {
        if (!hours.empty())
            options.hours = parseHours(hours, headless.scene.environment.moments);
    } catch (const Failure& error) {
        throw UsageError(std::string("--hours: ") + error.what());
    }
    options.area = shot.view;
    options.scale = shot.scale;
    options.drawing = shot.options;
    const BakeResult result = bakeScene({headless.scene, headless.assets, headless.drawing()},
                                        options, shot.scene, folder);
    std::cout << "Baked " << toUtf8(result.index) << " and " << result.fileCount
              << (result.fileCount == 1 ? " map" : " maps") << " that it lists.\n";
    return 0;
}

} // namespace duskline::cli
