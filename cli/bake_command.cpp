#include "base/files.h"
#include "cli/commands.h"
#include "cli/easel.h"
#include "exchange/bake/bake.h"

#include <iostream>

namespace duskline::cli {

int bake(const Shot& shot, BakeOptions options, const std::string& hours,
         const std::filesystem::path& folder) {
    Easel easel(shot);
    try {
        if (!hours.empty())
            options.hours = parseHours(hours, easel.scene.moments);
    } catch (const BadArgument& error) {
        throw UsageError(std::string("--hours: ") + error.what());
    }
    options.area = shot.view;
    options.scale = shot.scale;
    options.drawing = shot.options;
    const BakeResult result =
        bakeScene({easel.scene, easel.assets, easel.drawing()}, options, shot.scene, folder);
    std::cout << "Baked " << toUtf8(result.index) << " and " << result.fileCount
              << (result.fileCount == 1 ? " map" : " maps") << " that it lists.\n";
    return 0;
}

} // namespace duskline::cli
