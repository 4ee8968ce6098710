#include "editor/commands/namer.h"

namespace duskline::editor {

Namer::Namer(const Scene& scene) {
    for (const Layer& layer : scene.layers) {
        taken_.insert(layer.name);
        for (const Object& object : layer.objects)
            taken_.insert(entityOf(object).name);
    }
}

std::string Namer::freeNameLike(const std::string& name) {
    if (name.empty() || taken_.insert(name).second)
        return name;
    const std::size_t lastLetter = name.find_last_not_of("0123456789");
    const bool numbered = lastLetter != std::string::npos && name[lastLetter] == ' ';
    const std::string stem = numbered ? name.substr(0, lastLetter + 1) : name + ' ';
    int& number = lastNumbers_.try_emplace(stem, 1).first->second;
    while (!taken_.insert(stem + std::to_string(++number)).second) {
    }
    return stem + std::to_string(number);
}

} // namespace duskline::editor
