#include "editor/project/picture_worker.h"

#include "base/files.h"
#include "frame/checks/asset_problems.h"
#include "scene/states/state_overlay.h"
#include "scene/walk.h"

#include <cassert>

namespace duskline::editor {

namespace {

/// About how many bytes it takes once what stands has been found.
std::size_t weightOf(const Scene& scene, const Assets& assets) {
    constexpr std::size_t perTile = 160;
    std::size_t bytes = std::size_t{256} << 10U;
    forEachObject(scene, [&](const Object& object) {
        const auto* tiles = std::get_if<Tiles>(&object);
        const auto* sprite = std::get_if<Sprite>(&object);
        const Picture* picture = sprite != nullptr ? assets.picture(sprite->image) : nullptr;
        constexpr std::size_t large = std::size_t{1} << 20U; // Smaller ones are mostly shared.
        bytes +=
            sizeof object +
            (tiles != nullptr && tiles->grid ? perTile * tiles->grid->tiles().size() : 0) +
            (picture != nullptr && picture->pixels.rgba.size() > large ? picture->pixels.rgba.size()
                                                                       : 0);
    });
    return bytes;
}

View overviewOf(const Rect& bounds) {
    constexpr double longestSide = 256;
    const double zoom = std::min(longestSide / std::max(bounds.size().x, bounds.size().y), 1.0);
    return {bounds.min, zoom, std::max(int(bounds.size().x * zoom), 1),
            std::max(int(bounds.size().y * zoom), 1)};
}

} // namespace

PictureWorker::PictureWorker(std::function<void(Result)> deliver) : deliver_(std::move(deliver)) {
    thread_.setMaxThreadCount(1);
    thread_.setThreadPriority(QThread::LowPriority);
}

PictureWorker::~PictureWorker() {
    const std::lock_guard lock(mutex_);
    isStopping_ = true;
    wake_.notify_one();
}

void PictureWorker::setJobs(std::shared_ptr<const LevelLoader> loader, std::deque<Job> jobs) {
    const std::lock_guard lock(mutex_);
    loader_ = std::move(loader);
    jobs_ = std::move(jobs);
    if (running_)
        std::erase(jobs_, *running_);
    wake_.notify_one();
    if (jobs_.empty() || std::exchange(isServing_, true))
        return;
    thread_.start([this] {
        try {
            offscreen_.drawAny([this](const Offscreen::Draw& draw) { serve(draw); });
        } catch (const Error&) {
            return; // There is no OpenGL, which the viewport says.
        }
    });
}

// The context stays for a while, since a new one would have to link its shaders again.
void PictureWorker::serve(const Offscreen::Draw& draw) {
    std::unique_lock lock(mutex_);
    while (wake_.wait_for(lock, std::chrono::minutes(1), [&] {
        return isStopping_ || !jobs_.empty();
    }) && !isStopping_) {
        const Job job = running_.emplace(std::move(jobs_.front()));
        const std::shared_ptr<const LevelLoader> loader = loader_;
        jobs_.pop_front();
        lock.unlock();
        deliver_(run(job, *loader, draw));
        lock.lock();
        running_.reset();
    }
    loaded_.clear();
    isServing_ = false;
}

const PictureWorker::Loaded& PictureWorker::load(const Job& job, const LevelLoader& loader,
                                                 bool& isNew) {
    constexpr std::size_t mostBytes = std::size_t{256} << 20U;
    const auto known = std::ranges::find(loaded_, job.scene, &Loaded::file);
    isNew = known == loaded_.end() || known->revision != job.revision;
    if (!isNew) {
        loaded_.splice(loaded_.begin(), loaded_, known);
        return loaded_.front();
    }
    const LevelEntry* entry = loader.project->levelOfScene(job.scene);
    assert(entry != nullptr); // Jobs come with the loader of the list that they were made from.
    Loaded level{job.scene, job.revision, loader.read(*entry), {}};
    level.assets = assetsFor(level.scene, pathFromUtf8(job.scene), &loader);
    level.weight = weightOf(level.scene, level.assets);
    if (const auto& around = level.assets.surroundings())
        for (const Neighbour& neighbour : around->neighbours)
            level.weight += weightOf(neighbour.scene, neighbour.assets);
    std::size_t bytes = level.weight;
    loaded_.remove_if([&](const Loaded& each) {
        return each.file == job.scene || (bytes += each.weight) > mostBytes;
    });
    return loaded_.emplace_front(std::move(level));
}

PictureWorker::Result PictureWorker::run(const Job& job, const LevelLoader& loader,
                                         const Offscreen::Draw& draw) {
    Result result{job};
    try {
        bool isNew = false;
        const Loaded& level = load(job, loader, isNew);
        FrameRequest request{overviewOf(level.scene.bounds()),
                             job.showing.hour,
                             0,
                             {.unlit = true, .parallax = false, .neighbours = true}};
        if (isNew) {
            result.problems = allProblems(level.scene, level.assets);
            result.sky = level.scene.environment.sky;
            result.unlit = toQt(flattened(draw(level.scene, level.assets, request)));
        }
        request.options.unlit = false;
        request.view = job.detail.value_or(request.view);
        result.area = job.detail ? request.view.bounds() : level.scene.bounds();
        const std::vector<StateLevel>& states = job.showing.states;
        result.picture =
            toQt(flattened(states.empty() ? draw(level.scene, level.assets, request)
                                          : draw(withStates(level.scene, states),
                                                 withStatesAround(level.assets, states), request)));
    } catch (const std::exception&) {
        result.problems = {{Problem::Severity::Error, sceneId, caughtMessage()}};
    }
    return result;
}

} // namespace duskline::editor
