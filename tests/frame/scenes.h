#pragma once

#include "frame/evaluation.h"
#include "image/codecs.h"
#include "scene/scene_file.h"

namespace duskline::test {

/// A scene of 200 by 100, read from memory, in which any image is a white square of 16.
struct MemoryScene {
    MemoryScene(const std::string& settings, const std::string& layers)
        : scene(parseScene(R"({"format": "duskline", "size": [200, 100], )" + settings +
                               (settings.empty() ? "" : ", ") + R"("layers": [)" + layers + "]}",
                           "/a.dusk")
                    .scene),
          assets(FileSource([](const std::string& path) -> std::optional<std::string> {
              Image white(16, 16);
              std::ranges::fill(white.rgba, 255);
              return path.ends_with("/a.png") ? std::optional(encodePng(white)) : std::nullopt;
          })) {
        assets.loadFor(scene);
    }

    Scene scene;
    Assets assets;
    FrameRequest request{{{}, 1, 200, 100}, 12, 0, {}};
};

} // namespace duskline::test
