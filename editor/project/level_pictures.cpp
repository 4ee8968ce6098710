#include "editor/project/level_pictures.h"

#include "editor/document/level_follower.h"
#include "editor/document/qt_values.h"

namespace duskline::editor {

LevelPictures& LevelPictures::of(OpenProject& project) {
    auto* known = project.findChild<LevelPictures*>();
    return known != nullptr ? *known : *new LevelPictures(project);
}

LevelPictures::LevelPictures(OpenProject& project)
    : QObject(&project), project_(project), listed_(project.saved().levels),
      worker_([this](PictureWorker::Result result) {
          QMetaObject::invokeMethod(
              this, [this, done = std::move(result)] { take(done); }, Qt::QueuedConnection);
      }) {
    // Edits come many times a second, and the viewport needs the processor more.
    settle_.setSingleShot(true);
    settle_.setInterval(400);
    const auto touch = [this](const QString& scene) {
        if (const auto known = levels_.find(scene.toStdString());
            !scene.isEmpty() && (known == levels_.end() || !known->second.problems) &&
            settle_.isActive()) {
            touched_ << scene; // A first import must not keep putting it off.
            return;
        }
        touched_ << scene;
        settle_.start();
    };
    connect(&project, &OpenProject::levelTouched, this, touch);
    connect(&project, &OpenProject::commonsChanged, this, [=] { touch({}); });
    connect(&LevelFollower::of(project), &LevelFollower::artChanged, this, [=] { touch({}); });
    connect(&project, &OpenProject::levelsChanged, this, [=, this] {
        const std::vector<LevelEntry> before = std::exchange(listed_, project_.saved().levels);
        loader_.reset();
        if (!std::ranges::equal(
                before, listed_, [](const LevelEntry& one, const LevelEntry& other) {
                    return std::tie(one.scene, one.world, one.position, one.bounds, one.isGone) ==
                           std::tie(other.scene, other.world, other.position, other.bounds,
                                    other.isGone);
                }))
            touch({});
    });
    connect(&settle_, &QTimer::timeout, this, [this] {
        for (const QString& scene : touched_.contains(QString()) ? QSet{QString()} : touched_)
            outdate(scene);
        touched_.clear();
        loader_.reset();
        queue();
        emit outdated();
    });
}

const LevelPictures::Level& LevelPictures::level(const std::string& scene) const {
    static const Level none;
    const auto found = levels_.find(scene);
    return found != levels_.end() ? found->second : none;
}

void LevelPictures::outdate(const QString& scene) {
    constexpr double farthest = 6 * neighbourReach; // At the largest scale of art.
    const ProjectData& project = project_.saved();
    const LevelEntry* touched = project.levelOfScene(scene.toStdString());
    if (scene.isEmpty()) {
        for (auto& [file, level] : levels_)
            ++level.revision;
    } else if (touched != nullptr) {
        ++levels_[touched->scene].revision;
        levels_[touched->scene].problems.reset();
        // In a side view, it also shades all that lies under it.
        LevelEntry column = *touched;
        column.bounds.max.y = boundsOfWorld(project, touched->world).max.y - touched->position.y;
        for (const LevelEntry& other : project.levels)
            if (!other.world.empty() && other.world == touched->world && &other != touched &&
                other.place().touches(column.place().united(touched->place()).grown(farthest)))
                ++levels_[other.scene].revision;
    }
}

void LevelPictures::wish(const QObject* view, std::vector<Wish> wishes, const Showing& showing) {
    std::erase_if(wishes_, [&](const auto& entry) { return entry.first == view; });
    if (!wishes.empty()) {
        wishes_.emplace(wishes_.begin(), view, std::move(wishes));
        showing_ = showing;
    }
    // Only what is being looked at is worth so much memory.
    Names detailed;
    for (const auto& [asker, list] : wishes_)
        for (const Wish& each : list)
            if (each.detail)
                detailed.insert(each.scene);
    for (auto& [scene, level] : levels_)
        if (!detailed.contains(scene))
            level.detail = {};
    queue();
}

void LevelPictures::queue() {
    std::deque<PictureWorker::Job> jobs;
    Names overviews;
    const auto add = [&](const Wish& wish) {
        const Level& level = levels_[wish.scene];
        const PictureWorker::Job job{wish.scene, level.revision, showing_, wish.detail};
        if ((wish.detail ? level.detail : level.overview).job != job &&
            (wish.detail || overviews.insert(wish.scene).second) &&
            project_.saved().levelOfScene(wish.scene) != nullptr &&
            QFileInfo::exists(toQt(wish.scene)))
            jobs.push_back(job);
    };
    for (const auto& [view, wishes] : wishes_)
        std::ranges::for_each(wishes, add);
    // So that the panel can list their problems.
    for (const LevelEntry& level : project_.saved().levels)
        if (!wishes_.empty() && !level.isGone && !levels_[level.scene].problems)
            add({level.scene});
    if (!jobs.empty() && !loader_)
        loader_ = std::make_shared<LevelLoader>(project_.loader());
    worker_.setJobs(loader_, std::move(jobs));
}

void LevelPictures::take(PictureWorker::Result result) {
    Level& level = levels_[result.job.scene];
    if (result.problems)
        level.problems = std::move(result.problems);
    if (result.sky) {
        level.sky = *result.sky;
        level.unlit = result.unlit;
    }
    (result.job.detail ? level.detail : level.overview) = {result.picture, result.area, result.job};
    emit drawn(toQt(result.job.scene));
}

} // namespace duskline::editor
