#pragma once

#include "image/image.h"

#include <array>
#include <optional>

namespace duskline {

/// Reads a colour look-up table out of a picture, which must outlive it.
class ColorTable {
public:
    using Rgb = std::array<float, 3>;
    /// The side of the table that a view for grading has along its top.
    static constexpr int stampedSide = 32;

    /// Nothing unless the picture is a strip of N² by N, a square of 512, or a view for grading.
    static std::optional<ColorTable> in(const Image& image);

    [[nodiscard]] Rgb at(Rgb color) const;

private:
    ColorTable(const Image& image, int side, int columns);
    [[nodiscard]] const std::uint8_t* entry(int r, int g, int b) const;

    const Image* image_;
    int side_;
    int columns_;
    bool isGreenUp_ = false;
};

/// A strip of N² by N that changes nothing. Red runs right, green down, and blue from square to
/// square.
Image neutralTable(int side);
/// A picture with a neutral table along its top, to be graded in a paint program.
Image withNeutralTable(const Image& view);

/// Whether a file is named as an Adobe or Resolve table is.
bool isCubePath(const std::filesystem::path& file);
/// As a strip. Throws an Error that names the line.
Image decodeCube(std::string_view text, const std::filesystem::path& file);

} // namespace duskline
