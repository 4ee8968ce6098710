#pragma once

#include "scene/property_types.h"

#include <unordered_map>
#include <unordered_set>

namespace duskline {

/// The most entries of `live` that are still in the order of their ranks.
std::unordered_set<Id> leftInPlace(const std::vector<Id>& live,
                                   const std::unordered_map<Id, std::size_t>& ranks);

/// The order of a list that both the designer and the map may have changed since `last`.
///
/// It holds all of `live` and all of `fresh`. What the designer left in place follows the map. What
/// they added or moved stays just in front of the same neighbour, or at the same end.
std::vector<Id> mergedOrder(const std::vector<Id>& last, const std::vector<Id>& live,
                            const std::vector<Id>& fresh);

} // namespace duskline
