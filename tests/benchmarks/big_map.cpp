// Writes a Tiled map of four full layers, for docs/performance.md. Its tiles are random, which is
// the worst case for packing.

#include "base/files.h"
#include "image/image.h"

#include <algorithm>
#include <array>
#include <iostream>
#include <random>

using namespace duskline;

namespace {

constexpr int tileSide = 16;
constexpr int tilesAcross = 16;

/// The lower half of its tiles have holes, as decorations do.
Image tileset() {
    Image image(tileSide * tilesAcross, tileSide * tilesAcross);
    for (int y = 0; y < image.height; ++y) {
        for (int x = 0; x < image.width; ++x) {
            const bool isHole = y >= image.height / 2 && (x / 4 + y / 4) % 2 == 0;
            const std::array<int, 4> color{x, y, x * y % 256, isHole ? 0 : 255};
            std::ranges::transform(color, image.pixel(x, y),
                                   [](int level) { return std::uint8_t(level); });
        }
    }
    return image;
}

std::string mapText(int side) {
    constexpr unsigned half = tilesAcross * tilesAcross / 2;
    const std::string size =
        "width=\"" + std::to_string(side) + "\" height=\"" + std::to_string(side) + '"';
    std::string text =
        "<map orientation=\"orthogonal\" " + size + R"( tilewidth="16" tileheight="16">
<tileset firstgid="1" name="tiles" tilewidth="16" tileheight="16"><image source="tiles.png"/></tileset>)";
    std::minstd_rand random(1);
    for (unsigned layer = 0; layer < 4; ++layer) {
        text +=
            "\n<layer name=\"" + std::to_string(layer) + "\" " + size + "><data encoding=\"csv\">";
        for (int cell = 0; cell < side * side; ++cell)
            text += (cell > 0 ? "," : "") +
                    std::to_string(1 + random() % half + (layer > 0 ? half : 0));
        text += "</data></layer>";
    }
    return text + "\n</map>\n";
}

} // namespace

int main(int argc, char** argv) {
    if (argc != 3) {
        std::cerr << "usage: duskline-big-map OUT.tmx CELLS_A_SIDE\n";
        return 2;
    }
    try {
        savePng(tileset(), realFolderOf(argv[1]) / "tiles.png");
        writeFileAtomically(argv[1], mapText(std::stoi(argv[2])));
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
    return 0;
}
