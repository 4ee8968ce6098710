#pragma once

#include "base/geometry.h"
#include "image/image.h"

namespace duskline {

enum class Opacity { Clear, Mixed, Opaque };

/// Says at once whether a rectangle of a premultiplied image is all clear or all opaque. It is a
/// summed-area table of small blocks, and so errs on the side of mixed.
class OpacityMap {
public:
    OpacityMap() = default;
    explicit OpacityMap(const Image& image);

    /// `area` is in pixels. Past the image, its edge goes on.
    [[nodiscard]] Opacity of(const Rect& area) const;

private:
    /// Blocks above and to the left. These wrap round, and their differences are still right.
    struct Sums {
        std::uint16_t inked = 0;
        std::uint16_t pierced = 0;
    };

    int columns_ = 0;
    int rows_ = 0;
    std::vector<Sums> sums_;
};

} // namespace duskline
