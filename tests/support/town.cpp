#include "tests/support/town.h"

namespace duskline::test {

namespace {

constexpr int sheetColumns = 8;

/// From the left: the grass, the torch, the tree and the house.
Rgba sheetPixel(int x, int y) {
    const Vec2 at{x + 0.5, y + 0.5};
    if (x < 16)
        return y < 16 ? Town::grass : Rgba();
    if (Rect{{21, 2}, {27, 7}}.contains(at))
        return {255, 200, 60, 255};
    if (Rect{{22, 7}, {26, 16}}.contains(at) || Rect{{45, 26}, {51, 48}}.contains(at))
        return {100, 64, 36, 255};
    if (length(at - Vec2{48, 16}) < 15)
        return {24, 90 + (x * 7 + y * 3) % 20, 40, 255};
    if (Rect{{84, 36}, {92, 44}}.contains(at))
        return {60, 90, 170, 255};
    if (x >= 66 && x < 126 && y >= 2)
        return y < 28 ? Rgba{150, 60, 50, 255} : Rgba{200, 190, 170, 255};
    return {};
}

} // namespace

Vec2 Town::stamp(int column, int row, int sheetColumn, int width, int height) {
    for (int y = 0; y < height; ++y)
        for (int x = 0; x < width; ++x)
            (2 * y + 1 < height ? high_ : low_)
                .at(std::size_t(row + y) * columns + std::size_t(column + x)) =
                std::uint32_t(1 + y * sheetColumns + sheetColumn + x);
    return Vec2{column + width / 2.0, double(row + height)} * 16;
}

Vec2 Town::addTree(int column, int row) {
    return stamp(column, row, 2, 2, 3);
}

Vec2 Town::addHouse(int column, int row) {
    return stamp(column, row, 4, 4, 4);
}

Vec2 Town::addTorch(int column, int row) {
    return stamp(column, row, 1, 1, 1);
}

std::filesystem::path Town::writeTo(Scratch& scratch, const QString& moreLayers) const {
    scratch.write("tiles.png", paint(16 * sheetColumns, 64, sheetPixel));
    // The layers' names say nothing, so that the art alone decides.
    return scratch.write(name + ".tmx", tmx(columns, rows,
                                            inlineTileset(R"(<tile id="1" type="torch"/>)") +
                                                tileLayer(1, "A", columns, Gids(low_.size(), 1)) +
                                                tileLayer(2, "B", columns, low_) +
                                                tileLayer(3, "C", columns, high_) + moreLayers));
}

std::filesystem::path writeWorld(Scratch& scratch, const QStringList& names) {
    QStringList maps;
    for (int i = 0; i < names.size(); ++i)
        if (!names[i].isEmpty())
            maps << QString(R"({"fileName": "%1.tmx", "x": %2, "y": 0})")
                        .arg(names[i])
                        .arg(i * Town::columns * 16);
    return scratch.write("game.world",
                         R"({"type": "world", "maps": [)" + maps.join(", ").toStdString() + "]}");
}

std::filesystem::path writeTwoTowns(Scratch& scratch) {
    Town town;
    town.addHouse(3, 2);
    town.addTree(18, 3);
    town.addTorch(12, 12);
    for (const char* name : {"west", "east"}) {
        town.name = name;
        town.writeTo(scratch);
        town.addTree(8, 5);
    }
    return writeWorld(scratch, {"west", "east"});
}

} // namespace duskline::test
