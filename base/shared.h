#pragma once

#include <memory>

namespace duskline {

/// A large value that never changes, so that its copies can share it. It may be empty.
template <class T>
class Shared {
public:
    Shared() = default;
    explicit Shared(T value) : value_(std::make_shared<const T>(std::move(value))) {}

    explicit operator bool() const { return value_ != nullptr; }
    const T& operator*() const { return *value_; }
    const T* operator->() const { return value_.get(); }
    /// The same for copies, and for nothing else while one of them lives.
    [[nodiscard]] const T* get() const { return value_.get(); }
    [[nodiscard]] std::weak_ptr<const T> weak() const { return value_; }

    bool operator==(const Shared& other) const {
        return value_ == other.value_ || (value_ && other.value_ && *value_ == *other.value_);
    }

private:
    std::shared_ptr<const T> value_;
};

} // namespace duskline
