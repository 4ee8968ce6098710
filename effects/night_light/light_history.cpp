#include "effects/night_light/light_history.h"

#include "base/hash.h"
#include "frame/occluders/shadow_source.h"

namespace duskline {

namespace {

std::optional<std::size_t> versionOf(const LightJob& job) {
    return job.occluders != nullptr ? std::optional(job.occluders->version()) : std::nullopt;
}

std::size_t castersOf(const LightState& light, const LightJob& job) {
    const LampShadowAtlas::Map* map = job.shadowMapOf(light);
    return map != nullptr ? map->contents : 0;
}

/// But for what hangs on the view, and not on the light.
bool isSameLight(LightState one, const LightState& other) {
    one.tallestLit = other.tallestLit;
    one.shadowMap = other.shadowMap;
    return one == other;
}

// A sum, since the field's order changes as occluders come into view.
std::size_t surroundingsOf(const LightState& light, const OccluderField* field) {
    if (field == nullptr || !light.shadows)
        return 0;
    const Rect body = Rect{light.position, light.position}.grown(light.sourceRadius);
    const Rect area = body.grown(light.halfLength + ShadowSource::surroundings);
    std::size_t sum = 0;
    bool isHeld = false;
    field->forEachInstanceNear(body.grown(light.halfLength), [&](std::size_t index) {
        const Rect& box = field->traits(index).bounds;
        sum += hashOfNumbers(box.min.x, box.min.y, box.max.x, box.max.y,
                             field->instances()[index].height, field->traits(index).touchesAnother);
        isHeld = true;
    });
    // Shadows may start some way from a light that is in a wall.
    const Rect reached = isHeld ? area.grown(2 * light.radius()) : body.grown(light.radius());
    field->forEachEdgeNear(reached, [&](std::size_t index) {
        const Edge& edge = field->edges()[index];
        const OccluderInstance& owner = field->instances()[edge.instance];
        sum += hashOfNumbers(edge.from.x, edge.from.y, edge.to.x, edge.to.y, owner.height,
                             owner.lightDepth, owner.closed);
    });
    return sum;
}

} // namespace

bool LightHistory::matches(const LightJob& job, const FrameResources::Relief& relief) const {
    return reliefVersion_ == relief.version && fieldVersion_ == versionOf(job) &&
           drawn_.size() == job.lights.size() &&
           std::ranges::all_of(drawn_, [&](const Entry& entry) {
               return entry.light == job.lights[entry.place] &&
                      entry.casters == castersOf(entry.light, job);
           });
}

std::span<const Rect> LightHistory::update(const LightJob& job,
                                           const FrameResources::Relief& relief, bool keeps,
                                           double margin, ScrollingMap& map) {
    if (job.relief != nullptr && keeps)
        relief.update(map, reliefVersion_);
    else
        map.moveTo({job.map, job.shown}, keeps);
    reliefVersion_ = relief.version;

    const auto keyOf = [](const Entry& entry) {
        return std::pair(entry.light.position.x, entry.light.position.y);
    };
    next_.clear();
    order_.clear();
    for (const LightState& light : job.lights)
        order_.push_back({{light.position.x, light.position.y}, order_.size()});
    std::ranges::sort(order_);
    for (const auto& [key, place] : order_)
        next_.push_back({job.lights[place], place, castersOf(job.lights[place], job)});

    const auto soil = [&](const Entry& entry) { map.soil(job.texelsOf(entry.light, margin)); };
    const bool isSameField = std::exchange(fieldVersion_, versionOf(job)) == versionOf(job);
    auto old = drawn_.begin();
    for (Entry& entry : next_) {
        for (; old != drawn_.end() && keyOf(*old) < keyOf(entry); ++old)
            soil(*old);
        const Entry* known =
            old != drawn_.end() && isSameLight(old->light, entry.light) ? &*old++ : nullptr;
        entry.occluders = known != nullptr && isSameField
                              ? known->occluders
                              : surroundingsOf(entry.light, job.occluders);
        if (known == nullptr || known->occluders != entry.occluders ||
            known->casters != entry.casters)
            soil(entry);
    }
    std::for_each(old, drawn_.end(), soil);
    std::swap(drawn_, next_);
    next_.reserve(drawn_.capacity());
    return map.takeDirtyRects();
}

} // namespace duskline
