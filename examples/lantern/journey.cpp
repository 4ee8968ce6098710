#include "journey.h"

#include "window.h"

#include <fstream>
#include <iomanip>
#include <utility>

namespace fs = std::filesystem;
using duskline::Vec2;

namespace {

fs::path folderFrom(char* text) {
    const std::unique_ptr<char, void (*)(void*)> owned(text, SDL_free);
    return text != nullptr ? reinterpret_cast<const char8_t*>(text) : u8"";
}

fs::path destinationOf(const duskline::World& world, duskline::Handle door) {
    const std::optional<duskline::PropertyValue> to = world.custom(door, "to");
    const auto* name = to ? std::get_if<std::string>(&*to) : nullptr;
    return name != nullptr ? *name : "";
}

} // namespace

Journey::Journey(const fs::path& scene) : world(scene), first_(scene), level_(scene.filename()) {}

// The editor plays a copy of its scene, which has no neighbours. The samples are then looked up.
fs::path Journey::fileOf(const fs::path& level) const {
    if (level.filename() == first_.filename())
        return first_;
    const fs::path beside = first_.parent_path() / level;
    return fs::exists(beside) ? beside
                              : folderFrom(SDL_GetBasePath()) / "../share/duskline/samples" /
                                    level.stem() / level.filename();
}

duskline::World Journey::open(const fs::path& level,
                              const std::map<std::string, std::string>& left) const {
    duskline::World opened(fileOf(level));
    if (const auto saved = left.find(level.filename().string()); saved != left.end())
        opened.restore(saved->second);
    return opened;
}

std::optional<Vec2> Journey::enter(duskline::Handle door) {
    const fs::path next = destinationOf(world, door);
    left_[level_.filename().string()] = world.save();
    duskline::World entered = open(next, left_);
    entered.continueFrom(world);
    world = std::move(entered);
    const fs::path last = std::exchange(level_, next);
    for (const duskline::Handle back : world.tagged("door"))
        if (destinationOf(world, back).filename() == last.filename())
            return world.position(back);
    return std::nullopt;
}

fs::path Journey::saveFile() const {
    return folderFrom(SDL_GetPrefPath("Duskline", "lantern")) / first_.stem().concat(".save");
}

void Journey::save(Vec2 foot) {
    left_[level_.filename().string()] = world.save();
    const fs::path unfinished = saveFile().concat(".new");
    std::ofstream file(unfinished);
    file << level_ << ' ' << foot.x << ' ' << foot.y << '\n';
    for (const auto& [level, saved] : left_)
        file << std::quoted(level) << ' ' << std::quoted(saved) << '\n';
    file.close();
    if (!file)
        throw std::runtime_error("The game cannot be saved to " + unfinished.string());
    fs::rename(unfinished, saveFile());
}

std::optional<Vec2> Journey::load() {
    std::ifstream file(saveFile());
    fs::path level;
    Vec2 foot;
    if (!(file >> level >> foot.x >> foot.y))
        return std::nullopt;
    std::map<std::string, std::string> left;
    for (std::string name, saved; file >> std::quoted(name) >> std::quoted(saved);)
        left[name] = saved;
    world = open(level, left);
    level_ = level;
    left_ = std::move(left);
    return foot;
}
