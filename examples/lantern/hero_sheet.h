#pragma once

#include <cstdint>
#include <vector>

/// The hero's walk, painted in code so that the example needs no image library. Each row faces
/// another way: towards the viewer, to the right, and away.
struct HeroSheet {
    static constexpr int frameWidth = 80;
    static constexpr int frameHeight = 112;
    static constexpr int columns = 8;
    static constexpr int rows = 3;
    static constexpr int width = columns * frameWidth;
    static constexpr int height = rows * frameHeight;
    static constexpr double groundRow = 106;

    /// RGBA, premultiplied, top row first.
    static std::vector<std::uint8_t> paint();
};
