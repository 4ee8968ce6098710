#include "frame/things/name_hints.h"

#include "base/text.h"

namespace duskline {

namespace {

bool soundsLikeCollision(std::string_view name) {
    return hasWord(name, {"collision", "collide", "collider", "collidable", "colision", "blocked",
                          "blocking", "blocker", "obstacle", "impassable", "unwalkable", "nowalk"});
}

} // namespace

bool hasWord(std::string_view name, std::initializer_list<std::string_view> words) {
    const auto isUpper = [](char c) { return c >= 'A' && c <= 'Z'; };
    const auto isLower = [](char c) { return c >= 'a' && c <= 'z'; };
    const auto isMeant = [&](std::string_view own, std::string_view word) {
        const bool isOpen = word.ends_with('*');
        word.remove_suffix(isOpen ? 1 : 0);
        const std::string_view rest = own.substr(std::min(word.size(), own.size()));
        return equalIgnoringAsciiCase(own.substr(0, word.size()), word) &&
               (isOpen || rest.empty() || equalIgnoringAsciiCase(rest, "s") ||
                equalIgnoringAsciiCase(rest, "es"));
    };
    for (std::size_t start = 0, end = 0; start < name.size(); start = std::max(end, start + 1)) {
        for (end = start; end < name.size() && isUpper(name[end]);)
            ++end;
        while (end < name.size() && isLower(name[end]))
            ++end;
        if (end > start && std::ranges::any_of(words, [&](std::string_view word) {
                return isMeant(name.substr(start, end - start), word);
            }))
            return true;
    }
    return false;
}

LayerRole roleOf(const Layer& layer) {
    const std::string_view name = layer.name;
    // Art is sometimes on a layer of such a name, but then it is shown and solid.
    const bool isShown = layer.visible && layer.opacity.at(0) >= 1;
    if (soundsLikeCollision(name) ||
        (!isShown && hasWord(name, {"wall", "solid", "block", "meta"}) &&
         !hasWord(name, {"shadow", "shading"})))
        return LayerRole::Collision;
    if (hasWord(name, {"over", "overhead", "overplayer", "above*", "top", "roof*", "canopy",
                       "treetop", "foreground", "front", "upper"}))
        return LayerRole::Overhead;
    if (soundsUpright(name) || hasWord(name, {"fringe", "object", "thing", "prop", "furniture",
                                              "entities", "middle", "midground"}))
        return LayerRole::Upright;
    return soundsFlat(name) || hasWord(name, {"ground", "background", "base", "below", "bottom"})
               ? LayerRole::Ground
               : LayerRole::Unknown;
}

bool soundsFlat(std::string_view name) {
    return hasWord(name, {"terrain", "floor", "water*", "sea",      "river", "lake", "lava",
                          "grass",   "dirt",  "sand",   "soil",     "mud",   "path", "road",
                          "shadow",  "decal", "carpet", "rug",      "hole",  "pit",  "bridge",
                          "stair",   "cliff", "ledge",  "mountain", "dock",  "pier", "puddle"});
}

bool soundsUpright(std::string_view name) {
    return hasWord(name, {"wall", "house", "building", "structure", "tree*", "trunk", "bush",
                          "fence", "tower", "pillar", "column", "statue"});
}

} // namespace duskline
