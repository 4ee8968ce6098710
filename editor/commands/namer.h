#pragma once

#include "scene/model.h"

#include <unordered_map>
#include <unordered_set>

namespace duskline::editor {

/// Hands out names that nothing in a scene has yet: "Lamp", "Lamp 2", "Lamp 3".
class Namer {
public:
    explicit Namer(const Scene& scene);

    std::string freeNameLike(const std::string& name);

private:
    std::unordered_set<std::string> taken_;
    std::unordered_map<std::string, int> lastNumbers_;
};

} // namespace duskline::editor
