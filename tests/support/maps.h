#pragma once

#include "scene/model.h"
#include "tests/support/scratch.h"

#include <QStringList>

// Small Tiled maps, written as Tiled writes them.
namespace duskline::test {

using Gids = std::vector<std::uint32_t>;

constexpr std::uint32_t flippedX = 0x80000000;
constexpr std::uint32_t flippedY = 0x40000000;
constexpr std::uint32_t flippedDiagonally = 0x20000000;

/// Every pixel differs from its neighbours, so any slip of one shows.
Image noise(int width, int height, unsigned seed = 1);

QString csvOf(const Gids& gids);
QString tileLayer(int id, const QString& name, int width, const Gids& gids,
                  const QString& attributes = {});
/// Of 16 px tiles, from "tiles.png" beside the map. `inside` follows the image.
QString inlineTileset(const QString& inside = {});
/// Orthogonal, with 16 px cells, unless `attributes` says otherwise.
std::string tmx(int width, int height, const QString& inside, const QString& attributes = {});

/// The scene of a map file, saved beside it as "scene.dusk".
Scene imported(const std::filesystem::path& map, const std::string& level = {});

/// The warnings of its import, a line each.
QString notesOn(const std::filesystem::path& map);

// These throw if there is none of that name.
Layer& layerCalled(Scene& scene, const std::string& name);
Object& objectCalled(Scene& scene, const std::string& name);

template <class Type>
Type& the(Scene& scene, const std::string& name) {
    return std::get<Type>(objectCalled(scene, name));
}

/// Of the first tiles in a layer.
const TileGrid& gridOf(Scene& scene, const std::string& layer);

/// The share of a reference's opaque pixels that a picture has within `levels`.
double shareMatching(const Image& reference, const Image& picture, int levels = 4);

} // namespace duskline::test
