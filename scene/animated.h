#pragma once

#include "base/geometry.h"
#include "scene/fields.h"

#include <boost/smart_ptr/intrusive_ptr.hpp>
#include <boost/smart_ptr/intrusive_ref_counter.hpp>

#include <algorithm>
#include <array>
#include <cassert>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

namespace duskline {

constexpr double hoursPerDay = 24;

/// How a value travels from one key to the next.
enum class Ease { Linear, Smooth, Step };
constexpr std::array<std::string_view, 3> easeNames{"linear", "smooth", "step"};

double blend(double from, double to, double t, Ease ease);
Vec2 blend(Vec2 from, Vec2 to, double t, Ease ease);
Color blend(Color from, Color to, double t, Ease ease);

template <class T>
struct Key {
    double hour = 0; ///< From 0 to 24, both allowed, so that a ramp can span the whole day.
    T value{};
    Ease ease = Ease::Linear;
    UnknownKeys unknown{};

    bool operator==(const Key&) const = default;
};

/// A value that is either constant or keyed over a looping day. Copies share their keys.
template <class T>
class Animated {
public:
    using Type = T;

    // NOLINTNEXTLINE(google-explicit-constructor): a plain value is the common case.
    Animated(T constant = {}) : constant_(constant) {}

    /// Needs at least one key; they may come in any order.
    explicit Animated(std::vector<Key<T>> keys, UnknownKeys unknown = {}) {
        assert(!keys.empty());
        std::stable_sort(keys.begin(), keys.end(),
                         [](const Key<T>& a, const Key<T>& b) { return a.hour < b.hour; });
        track_ = new Track(std::move(keys), std::move(unknown));
    }

    [[nodiscard]] bool isKeyed() const { return track_ != nullptr; }
    [[nodiscard]] std::span<const Key<T>> keys() const {
        return track_ ? std::span<const Key<T>>(track_->keys) : std::span<const Key<T>>();
    }
    [[nodiscard]] UnknownKeys unknown() const { return track_ ? track_->unknown : UnknownKeys(); }

    [[nodiscard]] T at(double hour) const {
        return track_ ? between(track_->keys, wrap(hour, hoursPerDay)) : constant_;
    }

    /// The key that a clock showing minutes would place at `hour`, if there is one.
    [[nodiscard]] const Key<T>* keyAt(double hour) const {
        constexpr double halfMinute = 0.5 / 60;
        for (const Key<T>& key : keys())
            if (wrap(key.hour - hour + halfMinute, hoursPerDay) < 2 * halfMinute)
                return &key;
        return nullptr;
    }

    [[nodiscard]] Animated withKey(double hour, T value) const {
        std::vector<Key<T>> changed(keys().begin(), keys().end());
        if (const Key<T>* key = keyAt(hour))
            changed[std::size_t(key - keys().data())].value = value;
        else
            changed.push_back({hour, value});
        return Animated(std::move(changed), unknown());
    }

    [[nodiscard]] Animated withEase(double hour, Ease ease) const {
        const Key<T>* key = keyAt(hour);
        if (key == nullptr)
            return *this;
        std::vector<Key<T>> changed = track_->keys;
        changed[std::size_t(key - keys().data())].ease = ease;
        return Animated(std::move(changed), unknown());
    }

    /// Removing the last key leaves its value as the constant.
    [[nodiscard]] Animated withoutKey(double hour) const {
        const Key<T>* key = keyAt(hour);
        if (key == nullptr)
            return *this;
        if (keys().size() == 1)
            return key->value;
        std::vector<Key<T>> changed(keys().begin(), keys().end());
        changed.erase(changed.begin() + (key - keys().data()));
        return Animated(std::move(changed), unknown());
    }

    /// What an edit at `hour` means: a new constant, or a key there if the value is keyed.
    [[nodiscard]] Animated withValueAt(double hour, T value) const {
        return isKeyed() ? withKey(hour, value) : Animated(value);
    }

    /// Applies `change` to the constant, or to every key.
    template <class Change>
    [[nodiscard]] Animated transformed(Change change) const {
        if (!isKeyed())
            return change(constant_);
        std::vector<Key<T>> changed = track_->keys;
        for (Key<T>& key : changed)
            key.value = change(key.value);
        return Animated(std::move(changed), unknown());
    }

    bool operator==(const Animated& other) const {
        if (track_ && other.track_)
            return track_->keys == other.track_->keys && track_->unknown == other.track_->unknown;
        return !track_ && !other.track_ && constant_ == other.constant_;
    }

private:
    struct Track : boost::intrusive_ref_counter<Track> {
        Track(std::vector<Key<T>> sorted, UnknownKeys others)
            : keys(std::move(sorted)), unknown(std::move(others)) {}

        std::vector<Key<T>> keys;
        UnknownKeys unknown;
    };

    static T between(const std::vector<Key<T>>& keys, double hour) {
        const auto next = std::upper_bound(keys.begin(), keys.end(), hour,
                                           [](double h, const Key<T>& k) { return h < k.hour; });
        const Key<T>& from = next == keys.begin() ? keys.back() : *(next - 1);
        const Key<T>& to = next == keys.end() ? keys.front() : *next;
        const double start = next == keys.begin() ? from.hour - hoursPerDay : from.hour;
        const double end = next == keys.end() ? to.hour + hoursPerDay : to.hour;
        return blend(from.value, to.value, (hour - start) / (end - start), from.ease);
    }

    T constant_{};
    // Half the size of a shared_ptr, and an object holds twenty of these.
    boost::intrusive_ptr<const Track> track_;
};

} // namespace duskline
