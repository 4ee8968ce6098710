#include "editor/document/recovery.h"

#include "base/files.h"
#include "editor/document/qt_values.h"
#include "scene/project_file.h"
#include "scene/scene_file.h"

#include "editor/document/message_text.h"
#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace duskline::editor {

namespace {

// Each piece of work is BASE.dusk, with BASE.json to say what it belongs to, and BASE.lock while
// its editor lives.
void removeWork(const QString& base) {
    QFile::remove(base + ".dusk");
    QFile::remove(base + ".json");
    for (const QString& file : SceneCopier::projectFilesOf(base + ".dusk"))
        QFile::remove(file);
}

} // namespace

std::vector<LostWork> LostWork::findIn(const QString& folder) {
    std::vector<LostWork> all;
    for (const QFileInfo& scene :
         QDir(folder).entryInfoList({"*.dusk"}, QDir::Files, QDir::Time | QDir::Reversed)) {
        LostWork work;
        work.base_ = scene.dir().filePath(scene.completeBaseName());
        work.lock_ = std::make_shared<QLockFile>(work.base_ + ".lock");
        work.lock_->setStaleLockTime(0); // Stale only once its process has gone.
        if (!work.lock_->tryLock() && work.lock_->error() == QLockFile::LockFailedError)
            continue;
        QFile file(work.base_ + ".json");
        const QJsonObject about =
            QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "").object();
        work.file_ = about["file"].toString();
        work.suggestedFile_ = about["suggested"].toString();
        work.stamp_.modified = about["modified"].toInteger();
        work.stamp_.size = about["size"].toInteger(-1);
        all.push_back(std::move(work));
    }
    return all;
}

QDateTime LostWork::written() const {
    return QFileInfo(base_ + ".dusk").lastModified();
}

Opened LostWork::read() const {
    Opened opened(loadScene(toPath(base_ + ".dusk")).scene, file_, suggestedFile_);
    opened.stamp = stamp_; // So that Save still asks, if the file has changed since.
    opened.isUnsaved = true;
    if (const auto [saved, unsaved] = SceneCopier::projectFilesOf(base_ + ".dusk");
        QFileInfo::exists(unsaved))
        opened.projectChange = {loadProject(toPath(saved)).commons,
                                loadProject(toPath(unsaved)).commons};
    return opened;
}

void LostWork::discard() const {
    removeWork(base_);
}

Recovery::Recovery(Document& document, QString folder)
    : document_(document), folder_(std::move(folder)),
      base_(QDir(folder_).filePath(QUuid::createUuid().toString(QUuid::Id128))),
      lock_(base_ + ".lock"),
      copier_(document, std::chrono::seconds(2), SceneCopier::Project::KeptBeside) {
    lock_.setStaleLockTime(0);
    // Queued, since the history learns of an edit only after the views have.
    connect(&document, &Document::changed, this, &Recovery::follow, Qt::QueuedConnection);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &Recovery::follow,
            Qt::QueuedConnection);
    connect(&document, &Document::changed, this, [this] { isLossAllowed_ = false; });
    retry_.setSingleShot(true);
    connect(&retry_, &QTimer::timeout, this, &Recovery::follow);
    connect(&copier_, &SceneCopier::failed, this, [this](const QString& cause) {
        emit document_.announced(tr("Unsaved work cannot be kept for recovery: %1").arg(cause));
        if (!retry_.isActive())
            retry_.start(std::chrono::seconds(5));
    });
}

Recovery::~Recovery() {
    copier_.stop();
    if (!document_.isModified() || isLossAllowed_) {
        removeWork(base_);
        return;
    }
    try {
        keepNow();
    } catch (const std::exception&) { // The last copy stands, and nobody is left to tell.
    }
}

void Recovery::describe() {
    const FileStamp stamp = document_.fileStamp();
    const QByteArray description = QJsonDocument(QJsonObject{{"file", document_.filePath()},
                                                             {"suggested", document_.likelyFile()},
                                                             {"modified", stamp.modified},
                                                             {"size", stamp.size}})
                                       .toJson();
    if (description == description_)
        return;
    QDir().mkpath(folder_);
    if (!lock_.isLocked())
        lock_.tryLock();
    writeFileAtomically(toPath(base_ + ".json"), description.toStdString());
    description_ = description;
}

void Recovery::keepNow() {
    describe();
    copier_.copyNow(base_ + ".dusk");
}

void Recovery::follow() {
    if (!document_.isModified()) {
        copier_.stop();
        if (!std::exchange(description_, {}).isEmpty())
            removeWork(base_);
        return;
    }
    try {
        describe();
        copier_.copySoon(base_ + ".dusk");
    } catch (const std::exception&) {
        emit copier_.failed(messageText(caughtMessage()));
    }
}

} // namespace duskline::editor
