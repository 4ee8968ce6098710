#pragma once

#include "editor/document/level_follower.h"
#include "editor/document/workspace.h"
#include "editor/project/level_pictures.h"

#include <QPointer>

namespace duskline::editor {

/// What the panel and the world view share: it follows whichever project the document has.
class ProjectView : public QObject {
    Q_OBJECT

public:
    explicit ProjectView(Workspace& workspace);
    ~ProjectView() override;

    [[nodiscard]] std::span<const LevelEntry> levels() const;
    /// Of one of those.
    [[nodiscard]] const LevelPictures::Level& pictureOf(const LevelEntry& level) const {
        return pictures_->level(level.scene);
    }
    /// Errors first.
    [[nodiscard]] QStringList problemsOf(const LevelEntry& level) const;
    [[nodiscard]] bool hasError(const LevelEntry& level) const;
    [[nodiscard]] bool isCurrent(const LevelEntry& level) const;
    /// Null with no project.
    [[nodiscard]] const LevelFollower* follower() const { return follower_; }
    void wish(std::vector<LevelPictures::Wish> wishes);

signals:
    void levelsChanged();
    /// A picture, a problem or which level is open.
    void repaintWanted();
    /// The hour, the states or a level have changed.
    void wishesWanted();

private:
    void follow();

    Workspace& workspace_;
    QPointer<LevelPictures> pictures_;
    QPointer<LevelFollower> follower_;
    std::unique_ptr<QObject> listener_; ///< To the present project.
};

} // namespace duskline::editor
