#pragma once

#include "frame/things/silhouette.h"

namespace duskline {

/// The value that this share of a list lies below. It reorders the list, which must not be empty.
inline double quantileOf(std::vector<double>& values, double share) {
    assert(!values.empty());
    const auto at = values.begin() + std::lround(share * double(values.size() - 1));
    std::ranges::nth_element(values, at);
    return *at;
}

/// The tightest V of isometric slopes that a silhouette stands in.
struct IsometricBase {
    explicit IsometricBase(const Silhouette& shape) : lowest(shape.bottom()) {
        std::vector<double> falling;
        std::vector<double> rising;
        for (int x = shape.left(); x < shape.right(); ++x) {
            if (shape.column(x).empty())
                continue;
            falling.push_back(shape.column(x).back().bottom - (x + 0.5) / 2);
            rising.push_back(shape.column(x).back().bottom + (x + 0.5) / 2);
        }
        constexpr double butForTufts = 0.92;
        leftSide = quantileOf(falling, butForTufts);
        rightSide = quantileOf(rising, butForTufts);
    }

    [[nodiscard]] double apex() const { return rightSide - leftSide; }
    [[nodiscard]] double at(double x) const {
        return std::min({leftSide + x / 2, rightSide - x / 2, lowest});
    }

    double lowest = 0;
    // Where each side's line meets x = 0.
    double leftSide = 0;
    double rightSide = 0;
};

} // namespace duskline
