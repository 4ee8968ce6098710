#include "exchange/export/love_game.h"

#include "base/files.h"
#include "base/text.h"
#include "exchange/export/output_folder.h"
#include "exchange/messages.h"

#include <cmath>
#include <sstream>

namespace duskline {

namespace {

/// Each byte that could end it, or mean something in it, is written as its number.
std::string luaText(std::string_view text) {
    std::string written = "\"";
    for (const char c : text) {
        const auto byte = static_cast<unsigned char>(c);
        if (byte < ' ' || c == '"' || c == '\\')
            written += '\\' + std::to_string(1000 + byte).substr(1);
        else
            written += c;
    }
    return written + '"';
}

/// LuaJIT reads C, but has no preprocessor.
std::string luaDeclarations() {
    constexpr std::string_view mark = "DUSKLINE_API ";
    std::istringstream header{std::string(embeddedLoveFile("duskline_c.h"))};
    std::string text = "-- The C API, for LuaJIT's FFI.\nreturn [==[\n";
    for (std::string line; std::getline(header, line);) {
        if (const std::size_t at = line.find(mark); at != std::string::npos)
            line.erase(at, mark.size());
        if (!line.starts_with('#') && !line.starts_with("extern") && line != "}")
            text += line + '\n';
    }
    return text + "]==]\n";
}

} // namespace

void writeLoveGame(const std::filesystem::path& folder, const std::filesystem::path& source,
                   const std::filesystem::path& scene, Vec2 size) {
    const std::filesystem::path module = folder / "duskline";
    // A package has the library of each system, and a build only its own.
    std::vector<const char*> libraries{"libduskline.so", "duskline.dll"};
    std::erase_if(libraries, [&](const char* name) { return !isPresent(source / name); });
    if (libraries.empty())
        failAt(source, msg::adapterMissing());
    if (isPresent(source / "LICENSE-libraries.txt"))
        libraries.push_back("LICENSE-libraries.txt");
    for (const char* name : libraries)
        copyIfDifferent(source / name, module / name);
    writeFileAtomically(module / "declarations.lua", luaDeclarations());
    for (const char* name : {"init.lua", "graphics.lua", "library.lua", "world.lua"})
        writeFileAtomically(module / name, embeddedLoveFile(name));

    const std::filesystem::path start = scene.parent_path() / "start.lua";
    const bool hasGame = isPresent(folder / "main.lua");
    if (hasGame && !isPresent(start))
        return;
    writeFileAtomically(start, "return { scene = " + luaText(toUtf8(scene.filename())) +
                                   ", width = " + formatNumber(std::ceil(size.x)) +
                                   ", height = " + formatNumber(std::ceil(size.y)) + " }\n");
    for (const char* name : {"conf.lua", "main.lua"})
        if (!hasGame && !isPresent(folder / name))
            writeFileAtomically(folder / name, embeddedLoveFile(name));
}

} // namespace duskline
