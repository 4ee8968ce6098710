#include "editor/document/open_project.h"

#include "editor/document/message_text.h"
#include "editor/document/qt_values.h"
#include "frame/assets/picture_pool.h"
#include "scene/project/merge.h"
#include "scene/project_file.h"

namespace duskline::editor {

OpenProject::OpenProject(QString file)
    : file_(std::move(file)), pool_(std::make_shared<PicturePool>()) {
    watch_.watch({file_});
    connect(&watch_, &FileWatch::changed, this, &OpenProject::refresh);
    refresh();
}

void OpenProject::refresh() {
    const FileStamp now(file_);
    if (std::exchange(stamp_, now) == now && !isLost_)
        return;
    try {
        take(loadProject(toPath(file_)));
    } catch (const Error&) {
        if (!std::exchange(isLost_, true) && commons_) {
            emit lost();
            emit announced(tr("The project has changed on the disk, and cannot be read: %1")
                               .arg(messageText(caughtMessage())));
        }
        hasConflict_ = commons_ && QFileInfo::exists(file_);
    }
}

void OpenProject::take(ProjectData now) {
    hasConflict_ = hasConflict_ && !std::exchange(isLost_, false);
    isLost_ = false;
    const Shared<ProjectData> before = std::exchange(saved_, Shared(std::move(now)));
    if (!commons_ || commons_ == before->commons) {
        if (commons_ != saved_->commons) {
            commons_ = saved_->commons;
            emit commonsChanged();
        }
    } else if (saved_->commons != before->commons) {
        MergedCommons both = merged(*before->commons, *commons_, *saved_->commons);
        hasConflict_ = hasConflict_ || both.hasConflict;
        if (both.commons != *commons_) {
            commons_ = Shared(std::move(both.commons));
            emit commonsChanged();
        }
        if (both.hasConflict)
            emit announced(tr("The project has changed on the disk. Your edits are kept, and "
                              "saving will ask first."));
    }
    if (saved_->levels != before->levels || saved_->sources != before->sources)
        emit levelsChanged();
}

void OpenProject::change(const Shared<Commons>& before, const Shared<Commons>& after) {
    commons_ = before == commons_ ? after : Shared(merged(*before, *after, *commons_).commons);
    emit commonsChanged();
}

void OpenProject::save(const std::function<void(ProjectData&)>& also) {
    refresh();
    if (!commons_)
        return;
    const auto update = [&](ProjectData& project) {
        project.commons =
            project.commons == saved_->commons
                ? commons_
                : Shared(merged(*saved_->commons, *commons_, *project.commons).commons);
        if (also)
            also(project);
    };
    ProjectData now = *saved_;
    if (isLost_) {
        update(now);
        saveProject(now, toPath(file_));
    } else {
        now = updateProject(toPath(file_), update);
    }
    take(std::move(now));
    hasConflict_ = false;
    emit commonsSaved();
}

void OpenProject::changeLevels(const std::function<void(std::vector<LevelEntry>&)>& edit) {
    take(updateProject(toPath(file_), [&](ProjectData& project) { edit(project.levels); }));
}

void OpenProject::removeMember(const void* key) {
    const auto member = members_.extract(key);
    if (member && member.mapped().unsaved() != nullptr)
        emit levelTouched(member.mapped().file());
}

Names OpenProject::openScenes() const {
    Names scenes;
    for (const auto& [key, member] : members_)
        scenes.insert(member.file().toStdString());
    return scenes;
}

LevelLoader OpenProject::loader() const {
    ProjectData now = *saved_;
    now.commons = commons_;
    LevelLoader loader{file_.toStdString(), Shared(std::move(now)), {}, pool_};
    for (const auto& [key, member] : members_)
        if (const Scene* scene = member.unsaved())
            loader.open[member.file().toStdString()] = Shared(*scene);
    return loader;
}

std::shared_ptr<OpenProject> OpenProjects::open(const QString& file) {
    const QString real = fromPath(withLinksFollowed(toPath(file)));
    std::shared_ptr<OpenProject> project = all_[real].lock();
    if (project)
        project->refresh();
    else
        all_[real] = project = std::make_shared<OpenProject>(real);
    return project;
}

} // namespace duskline::editor
