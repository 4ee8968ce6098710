#include "frame/things/silhouette.h"

namespace duskline {

namespace {

/// `runs` are sorted by their tops.
void joinRuns(std::vector<Silhouette::Run>& runs, int gap) {
    std::size_t kept = 0;
    for (const Silhouette::Run run : runs) {
        if (kept > 0 && run.top <= runs[kept - 1].bottom + gap)
            runs[kept - 1].bottom = std::max(runs[kept - 1].bottom, run.bottom);
        else
            runs[kept++] = run;
    }
    runs.resize(kept);
}

} // namespace

void Silhouette::addColumn(int x, std::span<const Run> runs) {
    if (runs.empty())
        return;
    if (empty()) {
        left_ = x;
        top_ = bottom_ = runs.front().top;
    }
    assert(x >= right());
    starts_.resize(std::size_t(x - left_) + 1, std::uint32_t(runs_.size()));
    runs_.insert(runs_.end(), runs.begin(), runs.end());
    starts_.push_back(std::uint32_t(runs_.size()));
    top_ = std::min(top_, runs.front().top);
    bottom_ = std::max(bottom_, runs.back().bottom);
    for (const Run& run : runs)
        area_ += std::size_t(run.length());
}

Silhouette Silhouette::of(const Picture& picture, const Affine& frame, const Rect& shown) {
    if (frame.area() < 1e-9 || shown.isEmpty())
        return {};
    const Affine toShares = frame.inverse();
    const Image& image = picture.pixels;
    return where(frame.boundsOf(shown), [&](int x, int y) {
        const Vec2 uv = toShares.map({x + 0.5, y + 0.5});
        if (!shown.contains(uv))
            return false;
        const auto texel = [](double share, int count) {
            return std::min(int((share - std::floor(share)) * count), count - 1);
        };
        return isSolid(image.pixel(texel(uv.x, image.width), texel(uv.y, image.height)));
    });
}

Silhouette Silhouette::unionOf(std::span<const Part> parts) {
    std::vector<std::pair<int, Run>> all;
    for (const auto& [shape, dx, dy] : parts)
        for (int x = shape->left(); x < shape->right(); ++x)
            for (const Run& run : shape->column(x))
                all.push_back({x + dx, {run.top + dy, run.bottom + dy}});
    std::ranges::sort(all, {}, [](const auto& at) { return std::pair(at.first, at.second.top); });
    Silhouette whole;
    std::vector<Run> runs;
    for (std::size_t i = 0; i < all.size();) {
        const int x = all[i].first;
        for (runs.clear(); i < all.size() && all[i].first == x; ++i)
            runs.push_back(all[i].second);
        joinRuns(runs, 0);
        whole.addColumn(x, runs);
    }
    return whole;
}

Silhouette Silhouette::bridged(int gap) const {
    Silhouette filled;
    std::vector<Run> runs;
    for (int x = left_; x < right(); ++x) {
        runs.assign(column(x).begin(), column(x).end());
        joinRuns(runs, gap);
        filled.addColumn(x, runs);
    }
    return filled;
}

Silhouette Silhouette::transposed() const {
    return where({{double(top_), double(left_)}, {double(bottom_), double(right())}},
                 [&](int y, int x) { return has(x, y); });
}

} // namespace duskline
