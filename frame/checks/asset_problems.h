#pragma once

#include "frame/assets/assets.h"
#include "scene/problems.h"

namespace duskline {

/// An error for each file that `scene` uses and that could not be read, and for each frame that
/// its sheet lacks; a warning for each parameter that its effect does not have.
std::vector<Problem> assetProblems(const Scene& scene, const Assets& assets);

/// What "duskline check" and the editor report without drawing.
std::vector<Problem> allProblems(const Scene& scene, const Assets& assets);

/// "FILE: MESSAGE", with the line of `text` that names the problem's file, if it has one.
Message placedMessage(const Problem& problem, const std::filesystem::path& file,
                      std::string_view text);
/// Throws the first error of assetProblems(). `text` is that of the scene's file, if it is at hand.
void validateAssets(const Scene& scene, const Assets& assets, const std::filesystem::path& file,
                    std::string_view text = {});

/// Whether it has a shader that did not come with Duskline, and so may not compile.
bool hasOwnEffects(const Scene& scene);

} // namespace duskline
