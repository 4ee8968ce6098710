#pragma once

#include "scene/walk.h"

namespace duskline::editor {

/// Adds to `moments` those of `known` that it lacks and that a schedule in `user` names.
inline void addMomentsNamedIn(const Scene& user, const Moments& known, Moments& moments) {
    forEachRecord(user, [&](Id, ConstRecord record) {
        for (const Property& row : record.table->rows) {
            const Value value = row.kind == Kind::When ? record.get(row) : Value();
            const auto* name = std::get_if<std::string>(std::get_if<DayTime>(&value));
            if (name != nullptr && known.contains(*name))
                moments.insert(*known.find(*name));
        }
    });
}

} // namespace duskline::editor
