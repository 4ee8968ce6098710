#include "exchange/sync/content_shift.h"

namespace duskline {

namespace {

using Step = std::pair<double, double>;

Step stepBetween(Vec2 from, Vec2 to) {
    return {std::round((to.x - from.x) * 1000) / 1000, std::round((to.y - from.y) * 1000) / 1000};
}

/// A tile of the last import, and the layer of the new one in which to look for it.
struct Landmark {
    Vec2 place;
    const Stamp* stamp = nullptr;
    const Tiles* later = nullptr;
    std::size_t copies = 0; ///< The fewer a layer has, the more one tells.

    /// For the step if it finds this tile, and against it if it finds another. It may be cropped.
    [[nodiscard]] int scoreOf(Vec2 step) const {
        const Vec2 anchor = place + step - later->position.at(0);
        const Vec2 inCell = anchor + later->grid->layout().reach.centre();
        int score = 0;
        later->grid->forEachNear({inCell, inCell}, [&](const PlacedTile& tile) {
            const Stamp& there = later->grid->stamps()[tile.stamp];
            if (score <= 0 && length(tile.anchor() - anchor) < 0.01)
                score = there.tile == stamp->tile && there.sheet == stamp->sheet ? 1 : -1;
        });
        return score;
    }
};

class Evidence {
public:
    void addObject(const Placed& before, const Placed& after) {
        const Step step = stepBetween(before.position.at(0), after.position.at(0));
        ++objects_[step];
        ++votes_[step];
    }

    // The first and the last of each kind of tile are landmarks, and each proposes a step.
    void addTiles(const Placed& before, const TileGrid& grid, const Tiles& after) {
        const auto later = endsOf(*after.grid, after.position.at(0));
        for (const auto& [kind, ends] : endsOf(grid, before.position.at(0))) {
            const auto twin = later.find(kind);
            for (const auto end : {&Ends::first, &Ends::last}) {
                landmarks_.push_back({ends.*end, ends.stamp, &after, ends.count});
                if (twin != later.end())
                    ++votes_[stepBetween(ends.*end, twin->second.*end)];
            }
        }
        addSamples(before.position.at(0), grid, after, later);
    }

    [[nodiscard]] Vec2 bestStep(Vec2 usual, bool isResized) {
        constexpr std::size_t mostLandmarks = 2000;
        constexpr std::size_t mostSteps = 12;
        std::ranges::stable_sort(landmarks_, {}, &Landmark::copies);
        landmarks_.resize(std::min(landmarks_.size(), mostLandmarks));
        std::vector<std::pair<Step, std::size_t>> steps(votes_.begin(), votes_.end());
        std::ranges::stable_sort(steps, std::greater(),
                                 [](const auto& entry) { return entry.second; });
        steps.resize(std::min(steps.size(), mostSteps));

        Vec2 best = usual;
        int bestSupport = supportFor(usual);
        const int least = std::max(bestSupport + bestSupport / 4, int(landmarks_.size() / 8));
        for (const auto& [step, votes] : steps) {
            const Vec2 candidate{step.first, step.second};
            if (const int support = supportFor(candidate);
                support > std::max(bestSupport, least) &&
                (isResized || allAgreeOn(candidate, usual))) {
                best = candidate;
                bestSupport = support;
            }
        }
        return best;
    }

private:
    struct Ends {
        const Stamp* stamp = nullptr;
        Vec2 first;
        Vec2 last;
        std::size_t count = 0;
    };

    using Kind = std::pair<std::string_view, TileId>;

    // Cropping may take every end away. So tiles from all over are landmarks too, and one of a kind
    // that is not too common proposes the step to each of its like.
    void addSamples(Vec2 offset, const TileGrid& grid, const Tiles& after,
                    const std::map<Kind, Ends>& later) {
        constexpr std::size_t samples = 48;
        constexpr std::size_t mostCopies = 500;
        std::map<Kind, std::vector<Vec2>> proposers;
        for (std::size_t i = 0; i < grid.tiles().size(); i += grid.tiles().size() / samples + 1) {
            const PlacedTile& tile = grid.tiles()[i];
            const Stamp& stamp = grid.stamps()[tile.stamp];
            const auto twin = later.find({stamp.sheet, stamp.tile});
            if (twin == later.end())
                continue;
            landmarks_.push_back({tile.anchor() + offset, &stamp, &after, twin->second.count});
            if (twin->second.count <= mostCopies)
                proposers[twin->first].push_back(tile.anchor() + offset);
        }
        std::vector<std::span<const Vec2>> byStamp;
        for (const Stamp& stamp : after.grid->stamps()) {
            const auto found = proposers.find({stamp.sheet, stamp.tile});
            byStamp.push_back(found != proposers.end() ? found->second : std::span<const Vec2>());
        }
        for (const PlacedTile& tile : after.grid->tiles())
            for (const Vec2 from : byStamp[tile.stamp])
                ++votes_[stepBetween(from, tile.anchor() + after.position.at(0))];
    }

    static std::map<Kind, Ends> endsOf(const TileGrid& grid, Vec2 offset) {
        std::map<Kind, Ends> kinds;
        std::vector<Ends*> byStamp;
        for (const Stamp& stamp : grid.stamps())
            byStamp.push_back(
                &kinds.try_emplace({stamp.sheet, stamp.tile}, Ends{&stamp, {}, {}}).first->second);
        for (const PlacedTile& tile : grid.tiles()) {
            Ends& ends = *byStamp[tile.stamp];
            ends.last = tile.anchor() + offset;
            ends.first = ends.count++ == 0 ? ends.last : ends.first;
        }
        std::erase_if(kinds, [](const auto& entry) { return entry.second.count == 0; });
        return kinds;
    }

    [[nodiscard]] int supportFor(Vec2 step) const {
        const auto moved = objects_.find(stepBetween({}, step));
        int support = moved != objects_.end() ? int(moved->second) : 0;
        for (const Landmark& landmark : landmarks_)
            support += landmark.scoreOf(step);
        return support;
    }

    /// At the same size, a lone thing or a lone layer may have been moved, and not the whole map.
    [[nodiscard]] bool allAgreeOn(Vec2 step, Vec2 usual) const {
        std::map<const Tiles*, int> leads; // Of the step, in each layer.
        std::size_t found = 0;
        for (const Landmark& landmark : landmarks_) {
            const int score = landmark.scoreOf(step);
            leads[landmark.later] += score - landmark.scoreOf(usual);
            found += score > 0 ? 1 : 0;
        }
        return 2 * found > landmarks_.size() &&
               objects_.size() == objects_.count(stepBetween({}, step)) &&
               std::ranges::all_of(leads, [](const auto& lead) { return lead.second >= 0; });
    }

    std::vector<Landmark> landmarks_;
    std::map<Step, std::size_t> objects_; ///< How many have moved by each step.
    std::map<Step, std::size_t> votes_;
};

} // namespace

Vec2 contentShift(const Version& last, const Version& live, const Scene& fresh, Vec2 usual) {
    Evidence evidence;
    for (const Layer& layer : fresh.layers) {
        for (const Object& object : layer.objects) {
            const auto* tiles = std::get_if<Tiles>(&object);
            const Object* old = last.twinOf(object);
            const Placed* before = old != nullptr ? partOf<Placed>(*old) : nullptr;
            // A backdrop may be fitted to the level, and then does not move with its content.
            const auto* sprite = std::get_if<Sprite>(&object);
            if (before == nullptr || layer.parallax != Layer().parallax ||
                (sprite != nullptr && !sprite->image.empty()))
                continue;
            if (tiles == nullptr)
                evidence.addObject(*before, *partOf<Placed>(object));
            else if (const auto* held = std::get_if<Tiles>(live.twinOf(object));
                     held && held->grid && tiles->grid)
                evidence.addTiles(*before, *held->grid, *tiles);
        }
    }
    return evidence.bestStep(usual, fresh.size != last.scene.size);
}

} // namespace duskline
