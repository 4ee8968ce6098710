#include "exchange/export/godot_game.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/text.h"
#include "exchange/export/output_folder.h"
#include "scene/value_text.h"

#include <cmath>

namespace duskline {

void writeGodotGame(const std::filesystem::path& folder, const std::filesystem::path& source,
                    const std::filesystem::path& scene, Vec2 size) {
    copyFolder(source / "addons" / "duskline", folder / "addons" / "duskline");
    if (isPresent(folder / "project.godot"))
        return;
    // Godot reads a text as JSON writes it. A name comes last, since it may look like a blank.
    const std::array<std::pair<std::string_view, std::string>, 3> blanks{
        {{"@WIDTH@", formatNumber(std::ceil(size.x))},
         {"@HEIGHT@", formatNumber(std::ceil(size.y))},
         {"@NAME@", formatText(toUtf8(scene.stem()))}}};
    const auto filled = [&](const char* name,
                            std::span<const std::pair<std::string_view, std::string>> all) {
        std::string text = readFile(source / "starter" / name, limits::sceneFileBytes);
        for (const auto& [blank, value] : all)
            text.replace(text.find(blank), blank.size(), value);
        writeUnlessThere(folder / name, text);
    };
    filled("main.gd", {});
    filled("main.tscn",
           {{{"@FILE@", formatText("res://" + toUtf8(scene.lexically_relative(folder)))}}});
    filled("project.godot", blanks);
}

} // namespace duskline
