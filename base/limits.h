#pragma once

#include <cstddef>

// Input past these is refused. docs/limits.md lists them for users.
namespace duskline::limits {

constexpr std::size_t sceneFileBytes = std::size_t{128} << 20U;
constexpr std::size_t imageFileBytes = std::size_t{512} << 20U;
constexpr std::size_t jsonNesting = 64;
constexpr std::size_t jsonValues = 25'000'000;
constexpr std::size_t xmlTags = 8'000'000;
constexpr std::size_t objectsPerScene = 1'000'000;
constexpr std::size_t objectsPerMap = 100'000; ///< A sync holds several copies of each.
constexpr std::size_t layersPerScene = 10'000;
constexpr std::size_t effectsPerSprite = 8;
constexpr std::size_t parametersPerEffect = 16;
constexpr std::size_t phasesPerEffect = 3;
constexpr std::size_t effectFileBytes = std::size_t{1} << 20U;
constexpr std::size_t pointsPerShape = 20000;
constexpr std::size_t mapFileBytes = std::size_t{256} << 20U;
constexpr std::size_t tilesPerScene = 32'000'000;
constexpr std::size_t tilesWithDepth = 5'000'000; ///< Each may become a thing.
constexpr std::size_t cellsPerMap = 256'000'000;  ///< In all its layers, empty ones too.
constexpr std::size_t tilesPerSheet = 1'000'000;
constexpr std::size_t trianglesPerFrame = 1000;
constexpr double highestTileId = 0x0fffffff;
constexpr double pixelsPerSheet = 0x1p29;    ///< In all its frames, untrimmed.
constexpr double pixelsPerAseprite = 0x1p31; ///< In all its cels.
constexpr double sheetScale = 64;            ///< Either way.
constexpr int imageSide = 16384;
constexpr int characterSide = 2048;
constexpr double coordinate = 1e7;

constexpr std::size_t statesPerScene = 1000;
constexpr std::size_t levelsPerProject = 10'000;
constexpr std::size_t rulesPerProject = 10'000;
constexpr std::size_t overridesPerScene = 2000;

} // namespace duskline::limits
