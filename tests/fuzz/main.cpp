// The entry point of each libFuzzer target. DUSKLINE_READER says which it is.
#include "tests/fuzz/trials.h"

#include <array>
#include <cstdint>
#include <random>
#include <string>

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
    else if (reader == "aseprite")
        tryAseprite(bytes);
    else if (reader == "cube")
        tryCube(bytes);
    else if (reader == "project")
        tryProject(bytes);
    else if (reader == "save")
        trySavedGame(bytes);
    else if (reader == "world")
        tryWorld(bytes);
    else
        tryImport(bytes, isXml ? "sheet.plist" : "sheet.json");
    return 0;
}

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses this name.
extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

/// Changing bytes seldom leads to a number at the end of its range, so half of the changes are
/// that.
// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer chooses this name.
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
    constexpr std::array extremes{
        "0",          "-1",          "0.5",        "1e-9",    "1e-320",   "24",
        "360",        "16384",       "65536",      "1000000", "10000000", "-10000000",
        "2147483647", "-2147483648", "4294967295", "1e30",    "1e308"};
    std::minstd_rand random(seed);
    std::string text(reinterpret_cast<const char*>(data), size);
    const std::size_t start = text.find_first_of("0123456789", random() % (size + 1));
    if (random() % 2 == 0 || start == std::string::npos)
        return LLVMFuzzerMutate(data, size, most);
    text.replace(start, text.find_first_not_of("0123456789.", start) - start,
                 extremes[random() % extremes.size()]);
    return text.copy(reinterpret_cast<char*>(data), most);
}
