#include "frame/things/pane.h"

#include "base/polygon_union.h"

namespace duskline {

namespace {

using Texel = std::pair<int, int>;

/// How like the seed a pixel must be.
struct Likeness {
    int inLevels = 0;
    int inChroma = 255; ///< Glass with streaks of light in it varies only in brightness.
};

/// Finds connected patches of one colour round a seed, by flood fill.
class PatchFinder {
public:
    PatchFinder(const ArtPixels& art, Texel seed, int reach, Likeness likeness)
        : art_(art), seed_(seed), reach_(reach), likeness_(likeness),
          color_(art(seed.first, seed.second)),
          isSeen_(std::size_t(2 * reach + 1) * std::size_t(2 * reach + 1)) {}

    /// Empty if the pixel has another colour or has been seen, or if the patch leaves the reach.
    std::vector<Texel> patchAt(Texel start) {
        std::vector<Texel> patch;
        bool leaks = false;
        const auto visit = [&](int x, int y) {
            if (!matches(art_(x, y)))
                return;
            const int column = x - seed_.first + reach_;
            const int row = y - seed_.second + reach_;
            if (std::min(column, row) < 0 || std::max(column, row) > 2 * reach_) {
                leaks = true;
            } else if (auto seen = isSeen_[std::size_t(row) * std::size_t(2 * reach_ + 1) +
                                           std::size_t(column)];
                       !seen) {
                seen = true;
                patch.emplace_back(x, y);
            }
        };
        visit(start.first, start.second);
        for (std::size_t next = 0; next < patch.size();) { // It grows meanwhile.
            const auto [x, y] = patch[next++];
            for (const auto& [dx, dy] : {Texel{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
                visit(x + dx, y + dy);
        }
        return leaks ? std::vector<Texel>() : patch;
    }

private:
    [[nodiscard]] bool matches(const std::uint8_t* pixel) const {
        if (pixel == nullptr || pixel[3] < 128)
            return false;
        const int unlike = std::max({std::abs(pixel[0] - color_[0]), std::abs(pixel[1] - color_[1]),
                                     std::abs(pixel[2] - color_[2])});
        const int tinge = std::max(std::abs(pixel[0] - pixel[1] - color_[0] + color_[1]),
                                   std::abs(pixel[2] - pixel[1] - color_[2] + color_[1]));
        // A flame runs from red to white.
        return (unlike <= likeness_.inLevels && tinge <= likeness_.inChroma) ||
               (isAflame(color_) && isAflame(pixel) && color_[0] - color_[2] > 60);
    }

    const ArtPixels& art_;
    Texel seed_;
    int reach_;
    Likeness likeness_;
    const std::uint8_t* color_;
    std::vector<bool> isSeen_;
};

Rect boxOf(std::span<const Texel> patch) {
    Rect box{{1e9, 1e9}, {-1e9, -1e9}};
    for (const auto& [x, y] : patch)
        box = box.united({{double(x), double(y)}, {x + 1.0, y + 1.0}});
    return box;
}

/// The share of its box that a patch fills. An outline or a crack fills little.
double fillOf(std::span<const Texel> patch) {
    const Vec2 size = boxOf(patch).size();
    return double(patch.size()) / (size.x * size.y);
}

/// Adds the other panes, which are of about the first one's size and just across a glazing bar.
void addOtherPanes(std::vector<Texel>& all, PatchFinder& finder, int widestBar) {
    const auto first = double(all.size());
    for (std::size_t next = 0; next < all.size(); ++next) {
        for (int step = 2; step <= widestBar + 1; ++step) {
            for (const auto& [dx, dy] : {Texel{1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
                const std::vector<Texel> patch =
                    finder.patchAt({all[next].first + dx * step, all[next].second + dy * step});
                const auto area = double(patch.size());
                if (area > first / 4 && area < first * 4 && fillOf(patch) > 0.5 &&
                    (first <= 4 || std::min(boxOf(patch).size().x, boxOf(patch).size().y) > 1))
                    all.insert(all.end(), patch.begin(), patch.end());
            }
        }
    }
}

} // namespace

bool isAflame(const std::uint8_t* pixel) {
    return pixel[0] > 0.8 * pixel[3] && pixel[1] > 0.25 * pixel[3] && pixel[0] >= pixel[1] &&
           pixel[2] <= pixel[1];
}

Silhouette paneAt(const ArtPixels& art, int x, int y, int reach) {
    if (const std::uint8_t* seed = art(x, y); seed == nullptr || seed[3] < 128)
        return {};
    // No one tolerance suits all art. A wider one must give a much larger patch that is still
    // compact.
    std::vector<Texel> all;
    Likeness best;
    double bestScore = 0;
    bool hasLeaked = false;
    for (const Likeness likeness : {Likeness{8}, {16}, {28}, {44}, {140, 10}}) {
        // Each of the first four takes in those before it, and so leaks if they did.
        if (hasLeaked && likeness.inChroma == Likeness().inChroma)
            continue;
        std::vector<Texel> patch = PatchFinder(art, {x, y}, reach, likeness).patchAt({x, y});
        hasLeaked = patch.empty();
        const double score =
            patch.empty() ? 0 : std::pow(patch.size(), 0.2) * std::pow(fillOf(patch), 3);
        if (score > 1.4 * bestScore) {
            bestScore = score;
            best = likeness;
            all = std::move(patch);
        }
    }
    if (all.empty())
        return {};
    PatchFinder finder(art, {x, y}, reach, best);
    all = finder.patchAt({x, y});
    addOtherPanes(all, finder, std::clamp(reach / 5, 2, 6));
    std::ranges::sort(all);
    return Silhouette::where(boxOf(all), [&](int column, int row) {
        return std::ranges::binary_search(all, Texel(column, row));
    });
}

Rings outlineOf(const Silhouette& shape) {
    Rings pieces;
    for (int x = shape.left(); x < shape.right(); ++x)
        for (const Silhouette::Run& run : shape.column(x))
            pieces.push_back(ringOf({{double(x), double(run.top)}, {x + 1.0, double(run.bottom)}}));
    Rings outline;
    for (const Rings& island : unionOf(pieces))
        outline.insert(outline.end(), island.begin(), island.end());
    return outline;
}

} // namespace duskline
