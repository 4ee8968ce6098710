#pragma once

#include "base/geometry.h"
#include "image/picture.h"

#include <vector>

namespace duskline {

/// Whether a premultiplied pixel is part of a thing. A painted shadow, which is dark and half
/// transparent, is not.
inline bool isSolid(const std::uint8_t* pixel) {
    return pixel[3] >= 250 ||
           (pixel[3] >= 128 && 10 * std::max({pixel[0], pixel[1], pixel[2]}) > pixel[3]);
}

/// A set of pixels, run-length encoded by column.
class Silhouette {
public:
    struct Run {
        int top = 0;
        int bottom = 0; ///< The row after its last.

        [[nodiscard]] int length() const { return bottom - top; }
        bool operator==(const Run&) const = default;
    };
    /// One of those that make up another.
    struct Part {
        const Silhouette* shape = nullptr;
        int x = 0;
        int y = 0;
    };

    /// The pixels within `box` for which has(x, y) holds.
    template <class Test>
    static Silhouette where(const Rect& box, Test has) {
        Silhouette shape;
        std::vector<Run> runs;
        for (auto x = int(std::floor(box.min.x)); x < box.max.x; ++x) {
            runs.clear();
            for (auto y = int(std::floor(box.min.y)); y < box.max.y; ++y) {
                if (!has(x, y))
                    continue;
                if (runs.empty() || runs.back().bottom != y)
                    runs.push_back({y, y});
                ++runs.back().bottom;
            }
            shape.addColumn(x, runs);
        }
        return shape;
    }
    /// The solid pixels of the part `shown` of a picture. `frame` places its (u, v).
    static Silhouette of(const Picture& picture, const Affine& frame,
                         const Rect& shown = {{}, {1, 1}});
    static Silhouette unionOf(std::span<const Part> parts);

    /// With each vertical gap of at most this many pixels filled.
    [[nodiscard]] Silhouette bridged(int gap) const;
    /// With x and y swapped, so that its columns are this one's rows.
    [[nodiscard]] Silhouette transposed() const;

    /// From the top down. Empty outside it.
    [[nodiscard]] std::span<const Run> column(int x) const {
        if (x < left_ || x >= right())
            return {};
        const auto index = std::size_t(x - left_);
        return {runs_.data() + starts_[index], runs_.data() + starts_[index + 1]};
    }
    /// Null if the pixel is not in it.
    [[nodiscard]] const Run* runAt(int x, int y) const {
        for (const Run& run : column(x))
            if (y < run.bottom)
                return y >= run.top ? &run : nullptr;
        return nullptr;
    }
    [[nodiscard]] bool has(int x, int y) const { return runAt(x, y) != nullptr; }
    /// Of all, column by column.
    [[nodiscard]] std::span<const Run> runs() const { return runs_; }

    [[nodiscard]] bool empty() const { return runs_.empty(); }
    [[nodiscard]] std::size_t area() const { return area_; }
    [[nodiscard]] int left() const { return left_; }
    [[nodiscard]] int right() const { return left_ + int(starts_.size()) - 1; }
    [[nodiscard]] int top() const { return top_; }
    [[nodiscard]] int bottom() const { return bottom_; }
    [[nodiscard]] int width() const { return right() - left_; }
    [[nodiscard]] int height() const { return bottom_ - top_; }
    [[nodiscard]] Rect box() const {
        return {{double(left_), double(top_)}, {double(right()), double(bottom_)}};
    }

    bool operator==(const Silhouette&) const = default;

private:
    /// From left to right.
    void addColumn(int x, std::span<const Run> runs);

    int left_ = 0;
    int top_ = 0;
    int bottom_ = 0;
    std::size_t area_ = 0;
    std::vector<std::uint32_t> starts_{0};
    std::vector<Run> runs_;
};

} // namespace duskline
