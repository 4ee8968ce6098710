#include "base/files.h"
#include "base/text.h"
#include "runtime/world/world_state.h"

#include <duskline/error.h>
#include <duskline/project.h>

#include <future>

namespace duskline {

struct Project::State {
    [[nodiscard]] const LevelEntry& entry(std::string_view name) const {
        const LevelEntry* found = loader.project->levelNamed(name);
        if (found == nullptr || found->isGone)
            throw BadArgument("the project has no level called " + inQuotes(name));
        return *found;
    }

    [[nodiscard]] World load(const LevelEntry& level) const {
        auto world = std::make_unique<World::State>(pathFromUtf8(level.scene), std::nullopt,
                                                    loader.source, Load::Everything, &loader);
        // Or the first frame would have to find them.
        thingsOf(world->registry.scene(), world->assets);
        if (const auto& around = world->assets.surroundings())
            for (const Neighbour& neighbour : around->neighbours)
                thingsOf(neighbour.scene, neighbour.assets);
        return World(std::move(world));
    }

    LevelLoader loader;
    std::vector<Level> levels;
    std::mutex mutex;
    std::map<std::string, std::future<World>, std::less<>>
        preloads; ///< Last, so that they end first.
};

Project::Project(const std::filesystem::path& file, FileReader reader)
    : state_(std::make_unique<State>()) {
    state_->loader = LevelLoader::of(file, FileSource(std::move(reader)));
    for (const LevelEntry& level : state_->loader.project->levels)
        if (!level.isGone)
            state_->levels.push_back({level.name, level.world, level.position, level.bounds.max});
}

Project::~Project() = default;
Project::Project(Project&& other) noexcept = default;
Project& Project::operator=(Project&& other) noexcept = default;

std::span<const Project::Level> Project::levels() const {
    return state_->levels;
}

const Project::Level& Project::level(std::string_view name) const {
    return *std::ranges::find(state_->levels, state_->entry(name).name, &Level::name);
}

const Project::Level* Project::levelAt(std::string_view from, Vec2 point) const {
    const LevelEntry& own = state_->entry(from);
    if (own.bounds.contains(point))
        return &level(from);
    for (const LevelEntry& other : state_->loader.project->levels)
        if (!own.world.empty() && other.world == own.world && !other.isGone &&
            other.place().contains(own.position + point))
            return &level(other.name);
    return nullptr;
}

std::vector<std::string> Project::neighbours(std::string_view name, double distance) const {
    std::vector<std::string> names;
    for (const LevelEntry* other :
         neighboursOf(*state_->loader.project, state_->entry(name), distance))
        names.push_back(other->name);
    return names;
}

World Project::load(std::string_view name) {
    const LevelEntry& level = state_->entry(name);
    std::unique_lock lock(state_->mutex);
    auto started = state_->preloads.extract(level.name);
    lock.unlock();
    return started ? started.mapped().get() : state_->load(level);
}

void Project::preload(std::string_view name) {
    const LevelEntry& level = state_->entry(name);
    const std::lock_guard lock(state_->mutex);
    if (!state_->preloads.contains(name))
        state_->preloads.emplace(
            name, std::async(std::launch::async,
                             [state = state_.get(), &level] { return state->load(level); }));
}

bool Project::isReady(std::string_view name) const {
    const std::lock_guard lock(state_->mutex);
    const auto started = state_->preloads.find(state_->entry(name).name);
    return started != state_->preloads.end() &&
           started->second.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

} // namespace duskline
