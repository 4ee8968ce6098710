#pragma once

#include "cli/canvas.h"
#include "cli/commands.h"
#include "exchange/preview/day_sheet.h"
#include "frame/levels/level_loader.h"
#include "frame/object_index.h"

namespace duskline::cli {

/// A shot's scene, ready to be drawn many times over. Making one prints the scene's warnings.
struct HeadlessRenderer {
    /// With a `loader`, the scene is that level of its project, and nothing is printed.
    explicit HeadlessRenderer(const Shot& shot, const LevelLoader* loader = nullptr);

    [[nodiscard]] DrawFrame drawing();

    Scene scene;
    Assets assets;
    std::vector<std::string> warnings;

private:
    ObjectIndex index_;
    Canvas canvas_;
    SceneRenderer renderer_{HeadlessContext::loader()};
};

} // namespace duskline::cli
