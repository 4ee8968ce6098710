#include "editor/document/level_follower.h"

#include "editor/document/lighting_names.h"
#include "editor/document/message_text.h"
#include "editor/document/qt_values.h"
#include "exchange/project/project_sync.h"

namespace duskline::editor {

namespace {

QString progressText(std::size_t done, std::size_t total) {
    return LevelFollower::tr("Reading the maps: %1 of %2").arg(done).arg(total);
}

} // namespace

LevelFollower& LevelFollower::of(OpenProject& project) {
    auto* known = project.findChild<LevelFollower*>();
    return known != nullptr ? *known : *new LevelFollower(project);
}

LevelFollower::LevelFollower(OpenProject& project) : QObject(&project), project_(project) {
    worker_.setMaxThreadCount(1);
    connect(&watch_, &FileWatch::changed, this, &LevelFollower::notice);
    connect(&project, &OpenProject::levelsChanged, this, [this] {
        if (sources_ != project_.saved().sources)
            start();
    });
    // A new project lists its levels before there is anything of them to show.
    const std::vector<LevelEntry>& levels = project.saved().levels;
    if (std::ranges::any_of(levels, [](const LevelEntry& level) { return level.bounds.isEmpty(); }))
        activity_ = progressText(0, levels.size());
    QTimer::singleShot(0, this, &LevelFollower::start);
}

LevelFollower::~LevelFollower() {
    isStopping_ = true;
    worker_.clear();
}

void LevelFollower::post(std::function<void()> work) {
    QMetaObject::invokeMethod(this, std::move(work), Qt::QueuedConnection);
}

void LevelFollower::notice(const QSet<QString>& files) {
    const QStringList pictures{"png", "jpg", "jpeg", "ase", "aseprite"};
    bool isArt = false;
    for (const QString& file : files) {
        isArt = isArt || pictures.contains(QFileInfo(file).suffix(), Qt::CaseInsensitive);
        if (project_.saved().levelOfScene(file.toStdString()) != nullptr)
            emit project_.levelTouched(file);
    }
    if (isArt)
        emit artChanged();
    start();
}

void LevelFollower::start() {
    if (!project_.commons())
        return;
    sources_ = project_.saved().sources;
    worker_.clear();
    worker_.start(
        [this, file = project_.file(), open = project_.openScenes()] { sync(file, open); });
}

void LevelFollower::sync(const QString& file, const Names& open) {
    struct Stopped : std::exception {};
    SyncOptions options{.open = open, .lighting = {.nameOf = lightingName}};
    options.listed = [this] { post([this] { project_.refresh(); }); };
    options.report = [this](const LevelReport& report) {
        if (isStopping_)
            throw Stopped();
        const QString activity = progressText(report.done, report.total);
        post([=, this, scene = toQt(report.level.scene), outcome = report.outcome,
              failure = report.outcome == Outcome::Failed ? messageText(report.notes.front())
                                                          : QString()] {
            if (ofLevels_.value(scene) == failure && outcome != Outcome::Done)
                return;
            ofLevels_[scene] = failure;
            activity_ = activity;
            if (outcome == Outcome::Done)
                emit project_.levelTouched(scene);
            emit changed();
        });
    };
    SyncResult result;
    try {
        const std::lock_guard lock(*turn_);
        result = syncProject(toPath(file), options);
    } catch (const Stopped&) {
        return;
    } catch (const std::exception&) {
        result.failures = {caughtMessage()};
    }
    post([this, result] {
        QSet<QString> files;
        for (const std::string& each : result.watched)
            files << toQt(each);
        if (!files.isEmpty())
            watch_.watch(files);
        project_.refresh();
        activity_.clear();
        failures_.clear();
        for (const Message& failure : result.failures)
            failures_ << messageText(failure);
        if (!result.changes.empty())
            emit project_.announced(
                result.changes.size() == 1
                    ? tr("In the map editor, %1").arg(messageText(result.changes.front()))
                    : tr("Changes to the list of levels: %1").arg(result.changes.size()));
        emit changed();
    });
}

} // namespace duskline::editor
