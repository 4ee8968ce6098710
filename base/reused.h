#pragma once

#include <cassert>
#include <vector>

namespace duskline {

/// A list whose elements outlive clear(), so that the memory which they own serves again.
template <class T>
class Reused {
public:
    /// The new element holds whatever stood in its place before.
    T& add() {
        if (size_ == all_.size())
            all_.emplace_back();
        return all_[size_++];
    }
    void dropLast() {
        assert(size_ > 0);
        --size_;
    }
    void clear() { size_ = 0; }

    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] const T* begin() const { return all_.data(); }
    [[nodiscard]] const T* end() const { return begin() + size_; }
    const T& operator[](std::size_t index) const { return all_[index]; }
    T& operator[](std::size_t index) { return all_[index]; }

private:
    std::vector<T> all_;
    std::size_t size_ = 0;
};

} // namespace duskline
