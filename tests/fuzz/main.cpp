// The entry point of each libFuzzer target. DUSKLINE_READER says which it is.
#include "tests/fuzz/trials.h"

#include <cstdint>

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses this name.
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    using namespace duskline::test;
    constexpr std::string_view reader = DUSKLINE_READER;
    const std::string_view bytes(reinterpret_cast<const char*>(data), size);
    const bool isXml = bytes.starts_with('<');
    if (reader == "scene")
        tryScene(bytes);
    else if (reader == "tiled")
        tryImport(bytes, isXml ? "map.tmx" : "map.tmj");
    else if (reader == "ldtk")
        tryImport(bytes, "map.ldtk");
    else
        tryImport(bytes, isXml ? "sheet.plist" : "sheet.json");
    return 0;
}
