#pragma once

#include <algorithm>
#include <span>
#include <vector>

namespace duskline {

/// As std::ranges::equal_range, whose subrange Clang 14 cannot compile.
template <class Element, class Key, class Projection>
std::span<const Element> equalRange(const std::vector<Element>& sorted, const Key& key,
                                    Projection keyOf) {
    return {std::ranges::lower_bound(sorted, key, {}, keyOf),
            std::ranges::upper_bound(sorted, key, {}, keyOf)};
}

} // namespace duskline
