#include "base/files.h"
#include "base/image_path.h"
#include "frame/assets/picture_pool.h"
#include "frame/checks/asset_problems.h"
#include "runtime/world/world_state.h"
#include "scene/art_scale.h"
#include "scene/scene_file.h"

#include <duskline/error.h>

namespace duskline {

World::State::State(std::filesystem::path sceneFile, std::optional<std::string_view> text,
                    FileSource files, Load what, const LevelLoader* project)
    : file(std::move(sceneFile)), source(std::move(files)), folder(source.folderOf(file)),
      load(what), isFromText(text.has_value()),
      pool(project != nullptr ? project->pool : std::make_shared<PicturePool>()),
      assets(source, pool) {
    watch(assets);
    Read first = read(text, assets, project);
    registry = ObjectRegistry(std::move(first.scene));
    surroundWith(std::move(first.around));
    registry.indexAll(assets);
    artScale = scaleOfArt(registry.scene());
    clock.setHour(registry.scene().startHour());
    followKeyedRates();
    text_ = text.value_or("");
    if (source.isDisk())
        file = std::filesystem::absolute(file); // The game may change its working folder.
}

void World::State::followKeyedRates() {
    phases.forgetBelow(ObjectRegistry::firstGameId);
    followWind(phases, registry.scene(), clock.hour(), time);
    registry.forEachObject(
        [&](Handle, const Object& object) { followRatesOf(object, WhichRates::Keyed); });
}

void World::State::watch(const Assets& watched) {
    if (!source.isDisk())
        return;
    std::vector<std::string> files{toUtf8(std::filesystem::current_path() / file)};
    if (!projectFile_.empty())
        files.push_back(projectFile_);
    if (watched.surroundings())
        for (const Neighbour& neighbour : watched.surroundings()->neighbours)
            files.push_back(neighbour.file);
    for (Assets::Source& feed : watched.sources())
        files.push_back(std::move(feed.file));
    stamps.watch(files);
}

void World::State::surroundWith(std::shared_ptr<Surroundings> around) {
    around_ = std::move(around);
    overlaysAround_.assign(around_ ? around_->neighbours.size() : 0, {});
}

World::State::Read World::State::read(std::optional<std::string_view> text, Assets& into,
                                      const LevelLoader* project) {
    const std::string own = text ? "" : source.read(file, limits::sceneFileBytes);
    const std::string_view content = text.value_or(own);
    requireSizeWithin(file, content.size(), limits::sceneFileBytes);
    std::optional<LevelLoader> loader;
    const auto commonsIn = [&](const std::string& named) {
        projectFile_ = project != nullptr ? project->file : named;
        loader = project != nullptr ? *project : LevelLoader::of(pathFromUtf8(named), source);
        loader->pool = pool;
        return loader->project->commons;
    };
    Read result{parseScene(content, file, folder, commonsIn).scene, nullptr};
    Scene& scene = result.scene;
    scene.map.reset();
    if (load == Load::DataOnly)
        return result;
    into.setPlace({}, nullptr);
    if (const LevelEntry* level =
            loader ? loader->project->levelOfScene(toUtf8(folder / file.filename())) : nullptr)
        result.around = loader->surround(scene, *level, into);
    into.loadFor(scene);
    watch(into); // So that an image which is missing now is noticed when it comes.
    validateAssets(scene, into, file, content);
    return result;
}

void World::State::reload(std::optional<std::string_view> text, bool keepsAdded) {
    if (isFromText && !text)
        text = text_;
    layStates(); // The game's own tiles keep their edits.
    stamps.takeChanges(changed_);
    // A reader cannot say what has changed. From the disk, the rest keep their textures.
    Assets next = source.isDisk() ? assets : Assets(source, pool);
    for (const Assets::Source& feed : next.sources())
        if (changed_.contains(feed.file) ||
            (feed.file == fileOfImage(feed.path) && !next.errorOf(feed.path).empty()))
            next.reload(feed.kind, feed.path);
    liftStates();
    Read fresh = read(text, next, nullptr);
    ObjectRegistry later = registry.reloaded(std::move(fresh.scene), keepsAdded);
    if (load == Load::Everything) {
        next.loadFor(later.scene());
        next.dropUnusedBy(later.scene());
    }
    later.indexAll(next);
    watch(next);
    registry = std::move(later);
    assets = std::move(next);
    surroundWith(std::move(fresh.around));
    artScale = scaleOfArt(registry.scene());
    GameChanges kept;
    if (keepsAdded) {
        std::ranges::copy_if(changes.playingOnce, std::back_inserter(kept.playingOnce),
                             ObjectRegistry::isFromGame);
        kept.putOut = {changes.putOut.lower_bound({ObjectRegistry::firstGameId, 0}),
                       changes.putOut.end()};
    } else {
        phases = {};
    }
    changes = std::move(kept);
    followKeyedRates();
    if (isFromText)
        text_ = std::string(*text);
    endedAnimations.clear();
    events.clear();
    changed_.clear();
}

World::World(std::unique_ptr<State> state) : state_(std::move(state)) {}

World::World(const std::filesystem::path& file, Load load) : World(file, {}, load) {}

World::World(const std::filesystem::path& file, FileReader reader, Load load)
    : World(std::make_unique<State>(file, std::nullopt, FileSource(std::move(reader)), load)) {}

World World::fromText(std::string_view text, const std::filesystem::path& file, FileReader reader,
                      Load load) {
    return World(std::make_unique<State>(file, text, FileSource(std::move(reader)), load));
}

World::~World() = default;
World::World(World&& other) noexcept = default;
World& World::operator=(World&& other) noexcept = default;

void World::reload() {
    if (state_->isFromText)
        throw BadArgument("a world that was made from text is reloaded from text");
    state_->reload(std::nullopt);
}

void World::reload(std::string_view text) {
    state_->reload(text);
}

bool World::reloadIfChanged() {
    if (state_->isFromText || !state_->source.isDisk())
        throw BadArgument("only a world from the disk can notice a change; call reload() instead");
    if (!state_->stamps.noticesChange())
        return false;
    reload();
    return true;
}

} // namespace duskline
