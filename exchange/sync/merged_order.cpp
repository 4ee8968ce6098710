#include "exchange/sync/merged_order.h"

namespace duskline {

std::unordered_set<Id> leftInPlace(const std::vector<Id>& live,
                                   const std::unordered_map<Id, std::size_t>& ranks) {
    std::vector<Id> ends; // Of the best rising run of each length.
    std::unordered_map<Id, Id> before;
    for (const Id id : live) {
        if (!ranks.contains(id))
            continue;
        const auto slot =
            std::ranges::lower_bound(ends, ranks.at(id), {}, [&](Id end) { return ranks.at(end); });
        before[id] = slot == ends.begin() ? sceneId : *(slot - 1);
        if (slot == ends.end())
            ends.push_back(id);
        else
            *slot = id;
    }
    std::unordered_set<Id> run;
    for (Id id = ends.empty() ? sceneId : ends.back(); id != sceneId; id = before.at(id))
        run.insert(id);
    return run;
}

std::vector<Id> mergedOrder(const std::vector<Id>& last, const std::vector<Id>& live,
                            const std::vector<Id>& fresh) {
    const std::unordered_set<Id> inFresh(fresh.begin(), fresh.end());
    const std::unordered_set<Id> inLive(live.begin(), live.end());
    std::unordered_map<Id, std::size_t> ranks;
    for (const Id id : last)
        if (inFresh.contains(id))
            ranks.emplace(id, ranks.size());
    const std::unordered_set<Id> following = leftInPlace(live, ranks);

    std::unordered_map<Id, std::vector<Id>> inFrontOf;
    Id neighbour = sceneId;
    for (const Id id : live) {
        if (following.contains(id))
            neighbour = id;
        else
            inFrontOf[neighbour].push_back(id);
    }
    const std::vector<Id> frontmost =
        std::move(inFrontOf.extract(inFrontOf.try_emplace(neighbour).first).mapped());

    std::vector<Id> order = inFrontOf[sceneId];
    for (const Id id : fresh) {
        if (!following.contains(id) && inLive.contains(id))
            continue;
        order.push_back(id);
        if (const auto own = inFrontOf.find(id); own != inFrontOf.end())
            order.insert(order.end(), own->second.begin(), own->second.end());
    }
    order.insert(order.end(), frontmost.begin(), frontmost.end());
    return order;
}

} // namespace duskline
