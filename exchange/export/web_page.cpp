#include "exchange/export/web_page.h"

#include "base/files.h"
#include "base/limits.h"
#include "base/packing.h"
#include "exchange/export/output_folder.h"
#include "exchange/messages.h"
#include "frame/levels/level_loader.h"
#include "image/codecs.h"
#include "scene/project_file.h"
#include "scene/scene_file.h"
#include "scene/value_text.h"

#include <duskline/error.h>

namespace duskline {

namespace {

constexpr std::string_view generatorTag = R"(<meta name="generator" content="Duskline">)";

std::string withEach(std::string_view text, char wanted, std::string_view replacement) {
    std::string result;
    for (const char c : text)
        result += c == wanted ? replacement : std::string_view(&c, 1);
    return result;
}

/// `content` is as Content in engines/web/src/viewer/content.ts, and gains where to start.
std::string pageOf(const std::filesystem::path& source, const FirstLevel& first,
                   const std::filesystem::path& root, JsonParts content) {
    std::filesystem::path file = first.file;
    if (const std::optional<ProjectLink> link = loadScene(first.file).scene.project) {
        file = first.file.parent_path() / pathFromUtf8(link->file).filename();
        const LevelLoader loader = LevelLoader::of(file);
        if (const LevelEntry* level =
                loader.project->levelOfScene(toUtf8(withLinksFollowed(first.file))))
            content.addText("level", level->name);
    }
    content.addText("file", toUtf8(file.lexically_relative(root)));

    // With no "<", neither can end its element.
    std::string parts =
        "<title>" + withEach(withEach(toUtf8(file.stem()), '&', "&amp;"), '<', "&lt;");
    parts += R"(</title><img id="still" alt="" src="data:image/jpeg;base64,)";
    parts += toBase64(encodeJpeg(first.still()));
    parts += R"("><script type="application/json" id="content">)";
    parts += withEach(content.asObject(), '<', "\\u003c");
    parts += "</script>";

    constexpr std::string_view place = "<!-- content -->";
    std::string page = readFile(source / "page.html", limits::sceneFileBytes);
    return page.replace(page.find(place), place.size(), parts);
}

} // namespace

void requireWebRuntime(const std::filesystem::path& source) {
    if (!isPresent(source / "page.html"))
        throw Failure(msg::webRuntimeMissing());
}

void writeWebSite(const std::filesystem::path& folder, const std::filesystem::path& source,
                  const FirstLevel& first) {
    copyFolder(source / "duskline", folder / "duskline");
    const std::filesystem::path index = folder / "index.html";
    if (!isPresent(index) ||
        readFile(index, limits::imageFileBytes).find(generatorTag) != std::string::npos)
        writeFileAtomically(index, pageOf(source, first, folder, JsonParts()));
}

std::string selfContainedPage(const std::filesystem::path& source, const FirstLevel& first) {
    constexpr std::size_t mostMegabytes = 200; // A browser's longest string has about 500.
    const std::filesystem::path root = first.file.parent_path();
    JsonParts files;
    std::size_t size = 0;
    const auto add = [&](const std::filesystem::path& file, const std::filesystem::path& base) {
        const std::string bytes = deflated(readFile(file, limits::imageFileBytes));
        size += bytes.size();
        if (size > mostMegabytes << 20U)
            failAt(first.file.filename(), msg::pageTooLarge(std::to_string(mostMegabytes)));
        files.addText(toUtf8(file.lexically_relative(base)), toBase64(bytes));
    };
    add(source / "duskline" / "duskline.wasm", source);
    // The notes in .duskline/ name the designer's folders.
    const std::set<std::filesystem::path> all(std::filesystem::recursive_directory_iterator(root),
                                              {});
    for (const std::filesystem::path& file : all)
        if (!is_directory(file) && *file.lexically_relative(root).begin() != ".duskline")
            add(file, root);
    JsonParts content;
    content.add("files", files.asObject());
    return pageOf(source, first, root, content);
}

} // namespace duskline
