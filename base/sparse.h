#pragma once

#include <memory>

namespace duskline {

/// A part of a struct that is seldom set, and until then takes the room of one pointer.
template <class T>
class Sparse {
public:
    Sparse() = default;
    Sparse(const Sparse& other) : value_(other.value_ ? std::make_unique<T>(*other) : nullptr) {}
    Sparse(Sparse&&) noexcept = default;
    Sparse& operator=(Sparse other) noexcept {
        value_ = std::move(other.value_);
        return *this;
    }
    ~Sparse() = default;

    const T& operator*() const {
        static const T unset;
        return value_ ? *value_ : unset;
    }
    T& operator*() { return *(value_ ? value_ : value_ = std::make_unique<T>()); }
    const T* operator->() const { return &**this; }
    T* operator->() { return &**this; }

    bool operator==(const Sparse& other) const { return **this == *other; }

private:
    std::unique_ptr<T> value_;
};

} // namespace duskline
