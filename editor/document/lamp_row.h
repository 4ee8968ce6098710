#pragma once

#include "base/text.h"
#include "scene/model.h"

namespace duskline::editor {

/// A row of lamps is a layer with this tag, so that the tree shows it as one thing.
constexpr std::string_view lampRowTag = "lamp row";

inline bool isLampRow(const Layer& layer) {
    bool isTagged = false;
    forEachWordIn(layer.tags,
                  [&](std::string_view tag) { isTagged = isTagged || tag == lampRowTag; });
    return isTagged && !layer.objects.empty();
}

} // namespace duskline::editor
