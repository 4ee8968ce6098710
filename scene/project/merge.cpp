#include "scene/project/merge.h"

#include "scene/presets.h"
#include "scene/project/sharing.h"

#include <utility>

namespace duskline {

namespace {

class CommonsMerger {
public:
    bool hasConflict = false;

    template <class Map>
    Map maps(const Map& base, const Map& ours, Map theirs) {
        for (const auto& [key, old] : base) {
            if (!ours.contains(key) && theirs.contains(key)) {
                hasConflict = hasConflict || theirs.at(key) != old;
                theirs.erase(key);
            }
        }
        for (const auto& [key, own] : ours) {
            const auto old = base.find(key);
            if (old != base.end() && old->second == own)
                continue;
            const auto other = theirs.find(key);
            if (old != base.end() && other != theirs.end()) {
                merge(old->second, own, other->second);
                continue;
            }
            hasConflict =
                hasConflict || old != base.end() || (other != theirs.end() && other->second != own);
            theirs.insert_or_assign(key, own);
        }
        return theirs;
    }

    template <class Item, class KeyOf>
    std::vector<Item> lists(const std::vector<Item>& base, const std::vector<Item>& ours,
                            const std::vector<Item>& theirs, KeyOf keyOf) {
        const auto byKey = [&](const std::vector<Item>& list) {
            std::map<decltype(keyOf(list.front())), Item> map;
            for (const Item& item : list)
                map.emplace(keyOf(item), item);
            return map;
        };
        auto all = maps(byKey(base), byKey(ours), byKey(theirs));
        const bool keepsOurOrder = std::ranges::equal(base, theirs, {}, keyOf, keyOf);
        std::vector<Item> ordered;
        for (const std::vector<Item>* list : {keepsOurOrder ? &ours : &theirs, &ours})
            for (const Item& item : *list)
                if (auto entry = all.extract(keyOf(item)))
                    ordered.push_back(std::move(entry.mapped()));
        return ordered;
    }

private:
    template <class Whole>
    void merge(const Whole& old, const Whole& own, Whole& other) {
        hasConflict = hasConflict || (other != old && other != own);
        other = own;
    }

    void mergeRows(ConstRecord old, ConstRecord own, Record other) {
        for (const Property& row : own.table->rows) {
            if (own.get(row) == old.get(row))
                continue;
            Value value = other.get(row);
            merge(old.get(row), own.get(row), value);
            other.set(row, value);
        }
    }

    void merge(const Shared<Scene>& old, const Shared<Scene>& own, Shared<Scene>& other) {
        Scene day = *other;
        mergeRows(recordOf(*old), recordOf(*own), recordOf(day));
        other = Shared(std::move(day));
    }

    /// What it has only from its preset is no change of its own.
    void merge(const Light& old, Light own, Light& other) {
        for (const Property& row : tableOf(own).rows) {
            const bool overrides = own.overrides.contains(row.key);
            if (!own.preset.empty() && isShared(row) && !overrides)
                row.set(own, row.get(old));
            if (overrides == old.overrides.contains(row.key))
                continue;
            if (overrides) {
                other.overrides.emplace(row.key);
                row.set(other, row.get(own));
            } else {
                other.overrides.erase(std::string(row.key));
            }
        }
        mergeRows(recordOf(old), recordOf(std::as_const(own)), recordOf(other));
    }

    void merge(const Object& old, const Object& own, Object& other) {
        if (old.index() != own.index() || other.index() != own.index())
            merge<Object>(old, own, other);
        else if (auto* light = std::get_if<Light>(&other))
            merge(std::get<Light>(old), std::get<Light>(own), *light);
        else
            mergeRows(recordOf(old), recordOf(own), recordOf(other));
    }
};

} // namespace

MergedCommons merged(const Commons& base, const Commons& ours, const Commons& theirs) {
    CommonsMerger merger;
    const auto mapsOf = [&](auto member) {
        return merger.maps(base.*member, ours.*member, theirs.*member);
    };
    Commons all{mapsOf(&Commons::days),
                mapsOf(&Commons::presets),
                mapsOf(&Commons::tilesets),
                merger.lists(base.rules, ours.rules, theirs.rules,
                             [](const Object& rule) { return entityOf(rule).id; }),
                merger.lists(base.states, ours.states, theirs.states,
                             [](const State& state) { return state.name; }),
                mapsOf(&Commons::formerDays),
                mapsOf(&Commons::formerPresets),
                mapsOf(&Commons::formerStates)};
    followPresets(all);
    return {std::move(all), merger.hasConflict};
}

} // namespace duskline
