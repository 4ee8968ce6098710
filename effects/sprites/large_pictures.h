#pragma once

#include "base/geometry.h"
#include "image/picture.h"

#include <map>
#include <vector>

namespace duskline {

/// Cuts pictures that are past the GPU's largest texture into pieces that are not.
class LargePictures {
public:
    struct Piece {
        Surface surface;
        Rect whole; ///< What it holds of the picture, in (u, v).
        Rect own;   ///< That, without the border which it shares with its neighbours for filtering.
    };

    explicit LargePictures(int largestSide) : largestSide_(largestSide) {}

    [[nodiscard]] bool needsCutting(const Surface& surface) const;
    /// Those that touch a part of (u, v). The list lasts until the next call.
    const std::vector<Piece>& piecesOf(const Surface& surface, const Rect& part);
    /// Call before each list of sprites: a new picture may have a dead one's address.
    void dropUnused();

private:
    struct Cut {
        std::weak_ptr<const Picture> source;
        std::shared_ptr<const Picture> piece;
    };

    const Picture* cutOut(const Picture* picture, const Rect& part);

    int largestSide_;
    std::map<std::tuple<const Picture*, double, double, double, double>, Cut> cuts_;
    std::vector<Piece> pieces_;
};

} // namespace duskline
