#pragma once

#include "cli/canvas.h"
#include "cli/commands.h"
#include "exchange/preview/day_sheet.h"
#include "frame/object_index.h"

namespace duskline::cli {

/// A shot's scene, ready to be drawn many times over. Making one prints the scene's warnings.
struct HeadlessRenderer {
    explicit HeadlessRenderer(const Shot& shot);

    [[nodiscard]] DrawFrame drawing();

    Scene scene;
    Assets assets;

private:
    ObjectIndex index_;
    Canvas canvas_;
    SceneRenderer renderer_{HeadlessContext::loader()};
};

} // namespace duskline::cli
