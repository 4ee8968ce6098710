#include "runtime/view_passes.h"

namespace duskline {

ViewPasses& ViewPassPool::forView(Vec2 pixels, bool mayBloom) {
    constexpr std::size_t mostViews = 4;
    constexpr std::size_t idleDraws = 600;
    const std::pair view(pixels, mayBloom);
    auto entry = std::ranges::find(entries_, view, &Entry::view);
    if (entry == entries_.end())
        entry = entries_.size() < mostViews ? entries_.emplace(entries_.end(), device_)
                                            : std::prev(entries_.end());
    entries_.splice(entries_.begin(), entries_, entry);
    entry->view = view;
    entry->lastUsed = ++draws_;
    if (entries_.back().lastUsed + idleDraws < draws_)
        entries_.pop_back();
    return entry->passes;
}

void ViewPassPool::forgetLights() {
    for (Entry& entry : entries_)
        entry.passes.lights.forget();
}

} // namespace duskline
