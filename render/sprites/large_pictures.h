#pragma once

#include "base/geometry.h"
#include "image/picture.h"

#include <map>
#include <vector>

namespace duskline {

/// Cuts pictures that are past the GPU's largest texture, or too large to hold twice, into pieces.
class LargePictures {
public:
    struct Piece {
        Surface surface;
        Rect whole; ///< What it holds of the picture, in (u, v).
        Rect own;   ///< That, without the border which it shares with its neighbours for filtering.
    };

    explicit LargePictures(int largestSide) : largestSide_(std::min(largestSide, 8192)) {}

    [[nodiscard]] bool needsCutting(const Surface& surface) const;
    /// Those that touch a part of (u, v), from a mipmap level on. The list lasts until the next
    /// call.
    const std::vector<Piece>& piecesOf(const Surface& surface, const Rect& part, int level);
    /// Call before each list of sprites: a new picture may have a dead one's address.
    void dropUnused();

private:
    struct Cut {
        std::weak_ptr<const Picture> source;
        std::shared_ptr<const Picture> piece;
        std::size_t lastUsed = 0;
    };

    const Picture* cutOut(const Picture* picture, const Rect& part, int level);

    int largestSide_;
    std::map<std::tuple<const Picture*, double, double, double, double, int>, Cut> cuts_;
    std::size_t lists_ = 0;
    std::vector<Piece> pieces_;
};

} // namespace duskline
