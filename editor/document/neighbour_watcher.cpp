#include "editor/document/neighbour_watcher.h"

#include "frame/standing/map_source.h"

namespace duskline::editor {

NeighbourWatcher::NeighbourWatcher(Document& document) : document_(document) {
    reader_.setMaxThreadCount(1);
    settle_.setSingleShot(true);
    connect(&settle_, &QTimer::timeout, this, &NeighbourWatcher::read);
    connect(&document, &Document::projectChanged, this, &NeighbourWatcher::follow);
    connect(&document, &Document::replaced, this, &NeighbourWatcher::follow);
    connect(&document, &Document::filePathChanged, this, &NeighbourWatcher::follow);
    connect(&document, &Document::changed, this, [this] {
        const std::pair shape(document_.scene().perspective, document_.scene().bounds());
        if (std::exchange(shape_, shape) != shape)
            settle_.start(0);
    });
}

void NeighbourWatcher::follow() {
    constexpr int pause = 300; // A drag changes the project many times a second.
    ++latestReading_;
    listener_ = std::make_unique<QObject>();
    settle_.start(0);
    const OpenProject* project = document_.project();
    if (project == nullptr)
        return;
    const auto wait = [this] { settle_.start(pause); };
    connect(project, &OpenProject::commonsChanged, listener_.get(), wait);
    connect(project, &OpenProject::levelsChanged, listener_.get(), wait);
    connect(project, &OpenProject::levelTouched, listener_.get(), [=, this](const QString& scene) {
        if (scene != document_.levelFile())
            wait();
    });
}

void NeighbourWatcher::read() {
    const int number = ++latestReading_;
    const LevelEntry* level = document_.level();
    if (level == nullptr || level->world.empty()) {
        document_.setPlace({}, nullptr);
        return;
    }
    reader_.clear();
    reader_.start([this, number, entry = *level, loader = document_.project()->loader(),
                   scene = document_.scene()] {
        Assets assets;
        if (const auto around = loader.surround(scene, entry, assets))
            for (const Neighbour& neighbour : around->neighbours)
                thingsOf(neighbour.scene,
                         neighbour.assets); // Or the next frame would wait for them.
        QMetaObject::invokeMethod(
            this,
            [=, this] {
                if (number == latestReading_)
                    document_.setPlace(assets.origin(), assets.surroundings());
            },
            Qt::QueuedConnection);
    });
}

} // namespace duskline::editor
