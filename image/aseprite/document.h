#pragma once

#include "image/image.h"

#include <array>
#include <optional>
#include <string>

// Aseprite's own .aseprite and .ase files. These throw an Error that holds the cause alone.
namespace duskline::aseprite {

using Pixel = std::array<std::uint8_t, 4>;

/// In the file's order.
enum class Blend : std::uint8_t {
    Normal,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
    Hue,
    Saturation,
    Color,
    Luminosity,
    Addition,
    Subtract,
    Divide
};

struct Layer {
    enum class Kind : std::uint8_t { Image, Group, Tilemap };

    Kind kind = Kind::Image;
    std::optional<std::size_t> parent;
    bool isShown = true; ///< It and its groups are visible, and it is no reference layer.
    bool isBackground = false;
    Blend blend = Blend::Normal;
    double opacity = 1;
    std::uint32_t tileset = 0;
};

/// What one layer holds in one frame.
struct Cel {
    std::size_t layer = 0;
    int x = 0;
    int y = 0;
    double opacity = 1;
    int zIndex = 0;
    int width = 0; ///< In pixels, or in tiles.
    int height = 0;
    bool isCompressed = true;
    std::string_view data;
    /// For tiles: the bits of the id, and of the flips in x, in y and along the diagonal.
    std::optional<std::array<std::uint32_t, 4>> tileMasks;
};

struct Frame {
    double seconds = 0;
    std::vector<Cel> cels;
    std::size_t palette = 0;
    std::optional<Vec2> pivot; ///< In pixels.
};

struct Tileset {
    std::uint32_t id = 0;
    std::uint32_t count = 0;
    int width = 0;
    int height = 0;
    std::string_view data; ///< Compressed: the tiles, one below another.
};

struct Tag {
    std::string name;
    std::size_t from = 0;
    std::size_t to = 0;
    bool isReversed = false;
    bool isPingPong = false;
};

/// It points into the bytes that it was parsed from.
struct Document {
    int width = 0;
    int height = 0;
    std::size_t bytesPerPixel = 4; ///< 2 for grey, and 1 for an index into a palette.
    std::uint8_t transparentIndex = 0;
    bool composesGroups = false; ///< Whether a group has an opacity and a blend mode of its own.
    std::vector<Layer> layers;   ///< Back to front, each group before what it holds.
    std::vector<Frame> frames;
    std::vector<std::array<Pixel, 256>> palettes;
    std::vector<Tileset> tilesets;
    std::vector<Tag> tags;
};

bool isAseprite(std::string_view bytes);
Document parse(std::string_view bytes);

/// How many of its first `count` frames flatten() puts in a row.
std::size_t columnsFor(const Document& document, std::size_t count);
/// The first `count` frames on a grid, each with its visible layers merged as Aseprite shows them.
Image flatten(const Document& document, std::size_t count);

/// Lays a pixel on another. Neither is premultiplied.
void blendOnto(std::uint8_t* under, const std::uint8_t* over, Blend blend, double opacity);

} // namespace duskline::aseprite
