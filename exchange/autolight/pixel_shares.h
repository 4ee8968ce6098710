#pragma once

#include "image/picture.h"

namespace duskline {

/// Counts of a sample of a picture's pixels, as shares of its area.
struct PixelShares {
    explicit PixelShares(const Picture* picture);

    double solid = 0;
    double faint = 0;
    double luma = 0;
    double green = 0;
    double skyBlue = 0;
    std::size_t colorCount = 0;
};

} // namespace duskline
