#pragma once

#include "editor/document/file_watch.h"
#include "frame/levels/level_loader.h"

#include <QObject>

namespace duskline::editor {

/// A project as all the editors that have one of its levels see it, with its unsaved changes.
class OpenProject : public QObject {
    Q_OBJECT

public:
    /// An editor's level.
    struct Member {
        std::function<QString()> file;
        std::function<const Scene*()> unsaved; ///< Null while it is as its file has it.
    };

    /// A file that cannot be read is waited for.
    explicit OpenProject(QString file);

    [[nodiscard]] const QString& file() const { return file_; }
    /// As it was last read or saved. Its levels are always that.
    [[nodiscard]] const ProjectData& saved() const { return *saved_; }
    /// Empty if it has never been read.
    [[nodiscard]] const Shared<Commons>& commons() const { return commons_; }
    [[nodiscard]] bool isModified() const {
        return commons_ && (isLost_ || commons_ != saved_->commons);
    }
    /// Whether saving would write over what something else has changed.
    [[nodiscard]] bool hasConflict() const { return hasConflict_; }

    /// Makes the change from one to the other, and keeps what else has changed meanwhile.
    void change(const Shared<Commons>& before, const Shared<Commons>& after);
    /// Throws an Error. `also` may change its list of levels.
    void save(const std::function<void(ProjectData&)>& also = {});
    /// Changes only the file's list of levels. Throws an Error.
    void changeLevels(const std::function<void(std::vector<LevelEntry>&)>& edit);
    /// Reads the file, if something else has written it.
    void refresh();

    void addMember(const void* key, Member member) { members_[key] = std::move(member); }
    void removeMember(const void* key);
    [[nodiscard]] Names openScenes() const;
    /// With all that is unsaved. It needs its commons.
    [[nodiscard]] LevelLoader loader() const;

signals:
    void commonsChanged();
    void levelsChanged();
    /// A level looks different: in an editor, or on the disk.
    void levelTouched(const QString& scene);
    void commonsSaved();
    /// Its file has gone, or cannot be read any more.
    void lost();
    void announced(const QString& message);

private:
    void take(ProjectData now);

    QString file_;
    Shared<ProjectData> saved_{ProjectData()};
    Shared<Commons> commons_;
    FileStamp stamp_;
    bool isLost_ = false; ///< Its file has gone, or cannot be read.
    bool hasConflict_ = false;
    std::shared_ptr<PicturePool> pool_;
    std::map<const void*, Member> members_;
    FileWatch watch_;
};

/// The projects that a plugin's editors have open.
class OpenProjects {
public:
    std::shared_ptr<OpenProject> open(const QString& file);

private:
    std::map<QString, std::weak_ptr<OpenProject>> all_;
};

} // namespace duskline::editor
