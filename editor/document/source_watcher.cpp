#include "editor/document/source_watcher.h"

#include "editor/document/message_text.h"
#include "editor/document/qt_values.h"

#include <QScopedValueRollback>

namespace duskline::editor {

SourceWatcher::SourceWatcher(Document& document) : document_(document) {
    reader_.setMaxThreadCount(1);
    connect(&watch_, &FileWatch::changed, this, [this] { read(Aim::Follow); });
    connect(&document, &Document::replaced, this, [this] {
        problems_.clear();
        isBehind_ = false;
        watch_.watch({});
        read(Aim::Follow);
    });
    // Following at once would take back the undoing of an update.
    connect(&document, &Document::sourcesChanged, this, [this] {
        if (!isApplying_)
            read(Aim::Compare);
    });
}

void SourceWatcher::update() {
    read(Aim::FollowAndTell);
}

void SourceWatcher::read(Aim aim) {
    const Scene& scene = document_.scene();
    if (scene.map) // Its stamp must be from before the reading.
        watch_.watchToo(toQt(scene.map->file));
    reader_.clear();
    reader_.start([this, aim, number = ++latestReading_, link = scene.map, sheets = scene.sheets] {
        const auto reading = std::make_shared<const Reading>(readSources(link, sheets));
        QMetaObject::invokeMethod(
            this,
            [=, this] {
                if (number == latestReading_)
                    take(*reading, aim);
            },
            Qt::QueuedConnection);
    });
}

void SourceWatcher::take(const Reading& reading, Aim aim) {
    QSet<QString> files;
    for (const std::string& file : reading.log.files())
        files << toQt(file);
    watch_.watch(files);
    if (files.isEmpty() && problems_.empty())
        return;

    Synced now = synced(document_.scene(), reading, document_.lastId());
    QStringList names;
    for (const std::string& source : now.changedSources)
        names << QFileInfo(toQt(source)).fileName();
    problems_.clear();
    const auto warn = [this](const QString& message) {
        problems_.push_back(
            {Problem::Severity::Warning, sceneId, Message::verbatim(message.toStdString())});
    };
    for (const Message& failure : reading.failures)
        warn(tr("The scene keeps its last good state. %1").arg(messageText(failure)));

    isBehind_ = !names.isEmpty() && aim == Aim::Compare;
    if (isBehind_) {
        warn(tr("The scene is out of date with %1.").arg(names.join(", ")));
        now.notes = reading.log.notes();
    } else if (!names.isEmpty()) {
        const QScopedValueRollback guard(isApplying_, true);
        document_.follow(tr("Update from %1").arg(asMenuText(names.join(", "))),
                         std::move(now.scene));
        emit document_.announced(tr("Updated from %1").arg(names.join(", ")));
    } else if (aim != Aim::Compare && now.scene.map != document_.scene().map) {
        // Nothing shows, but the next change of the map is told from this one.
        const QScopedValueRollback guard(isApplying_, true);
        document_.follow(tr("Update from the map"), std::move(now.scene));
    } else if (aim == Aim::FollowAndTell && reading.failures.empty()) {
        emit document_.announced(tr("The scene is up to date"));
    }
    for (const Message& note : now.notes)
        warn(messageText(note));
    emit problemsChanged();
}

} // namespace duskline::editor
