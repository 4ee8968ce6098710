#pragma once

#include "editor/document/open_project.h"
#include "editor/project/picture_worker.h"

namespace duskline::editor {

/// Lit pictures of a project's levels, and their problems. It draws what its views ask for.
class LevelPictures : public QObject {
    Q_OBJECT

public:
    struct Drawn {
        QImage picture;
        Rect area; ///< Of the level.
        PictureWorker::Job job;
    };
    struct Level {
        Drawn overview;
        Drawn detail; ///< Of what a world view shows of it.
        QImage unlit;
        Sky sky;
        std::optional<std::vector<Problem>> problems; ///< Nothing until it has been loaded.
        int revision = 1;
    };
    struct Wish {
        std::string scene;
        std::optional<View> detail{};
    };

    /// The project's one. It is made when it is first asked for.
    static LevelPictures& of(OpenProject& project);

    [[nodiscard]] const Level& level(const std::string& scene) const;
    /// In place of what that view asked for before. The latest to ask is served first.
    void wish(const QObject* view, std::vector<Wish> wishes, const Showing& showing);

signals:
    void drawn(const QString& scene);
    /// Some are out of date, so views should ask again.
    void outdated();

private:
    explicit LevelPictures(OpenProject& project);
    /// With no scene, all.
    void outdate(const QString& scene = {});
    void take(PictureWorker::Result result);
    void queue();

    OpenProject& project_;
    std::map<std::string, Level> levels_;
    std::vector<LevelEntry> listed_;
    std::vector<std::pair<const QObject*, std::vector<Wish>>> wishes_;
    Showing showing_;
    std::shared_ptr<const LevelLoader> loader_; ///< Null once something has changed.
    QSet<QString> touched_;
    QTimer settle_;
    PictureWorker worker_;
};

} // namespace duskline::editor
