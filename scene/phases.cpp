#include "scene/phases.h"

#include <utility>

namespace duskline {

void Phases::Entry::settle(double hour, double time) {
    phase = bounds.clamp(phase + rateOf(speed.at(hour), per.at(hour)) *
                                     (time - std::exchange(since, time)));
}

double Phases::phaseOf(RateId id, double rate, double time) const {
    if (const auto object = objects_.find(id.object); object != objects_.end())
        for (const Entry& entry : object->second)
            if (entry.slot == id.slot)
                return entry.bounds.clamp(entry.phase + rate * (time - entry.since));
    return rate * time;
}

void Phases::follow(RateId id, const Animated<double>& speed, const Animated<double>& per,
                    double hour, double time) {
    std::vector<Entry>& entries = objects_[id.object];
    const auto entry = std::ranges::find(entries, id.slot, &Entry::slot);
    if (entry == entries.end()) {
        entries.push_back({id.slot, speed, per});
    } else if (entry->speed != speed || entry->per != per) {
        entry->settle(hour, time);
        entry->speed = speed;
        entry->per = per;
    }
}

void Phases::resume(RateId id, double phase, Range bounds, double time) {
    for (Entry& entry : objects_[id.object])
        if (entry.slot == id.slot)
            std::tie(entry.phase, entry.bounds, entry.since) = std::tie(phase, bounds, time);
}

void Phases::settle(double hour, double time) {
    for (auto& [object, entries] : objects_)
        for (Entry& entry : entries)
            if (entry.speed.isKeyed() || entry.per.isKeyed())
                entry.settle(hour, time);
}

void Phases::forgetEffect(Id object, std::size_t effect) {
    const auto found = objects_.find(object);
    if (found == objects_.end())
        return;
    const unsigned first = RateId::ofEffect(effect);
    const unsigned next = RateId::ofEffect(effect + 1);
    std::erase_if(found->second,
                  [&](const Entry& entry) { return entry.slot >= first && entry.slot < next; });
    for (Entry& entry : found->second)
        entry.slot -= entry.slot >= next ? next - first : 0;
}

void Phases::takeSceneFrom(const Phases& other) {
    if (const auto scene = other.objects_.find(sceneId); scene != other.objects_.end())
        objects_[sceneId] = scene->second;
}

void Phases::restart() {
    for (auto& [object, entries] : objects_)
        for (Entry& entry : entries)
            entry.phase = entry.since = 0;
}

} // namespace duskline
