#pragma once

#include "scene/model.h"

namespace duskline {

struct MergedCommons {
    Commons commons;
    bool hasConflict = false; ///< Both changed one thing in different ways. Ours was taken.
};

/// A three-way merge, property by property: `theirs`, with what `ours` has changed of `base`.
MergedCommons merged(const Commons& base, const Commons& ours, const Commons& theirs);

} // namespace duskline
