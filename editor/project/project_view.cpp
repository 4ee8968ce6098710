#include "editor/project/project_view.h"

#include "editor/document/message_text.h"
#include "editor/document/qt_values.h"

namespace duskline::editor {

ProjectView::ProjectView(Workspace& workspace) : workspace_(workspace) {
    connect(&workspace.document, &Document::projectChanged, this, &ProjectView::follow);
    connect(&workspace.document, &Document::filePathChanged, this, &ProjectView::repaintWanted);
    connect(&workspace.document, &Document::statesShown, this, &ProjectView::wishesWanted);
    connect(&workspace.clock, &PreviewClock::moved, this, [this, hour = -1.0]() mutable {
        if (std::exchange(hour, workspace_.clock.hour()) != workspace_.clock.hour())
            emit wishesWanted();
    });
}

ProjectView::~ProjectView() {
    wish({});
}

void ProjectView::follow() {
    wish({});
    listener_ = std::make_unique<QObject>();
    OpenProject* project = workspace_.document.project();
    pictures_ = project != nullptr ? &LevelPictures::of(*project) : nullptr;
    follower_ = project != nullptr ? &LevelFollower::of(*project) : nullptr;
    if (project != nullptr) {
        connect(project, &OpenProject::levelsChanged, listener_.get(),
                [this] { emit levelsChanged(); });
        connect(pictures_, &LevelPictures::drawn, listener_.get(),
                [this] { emit repaintWanted(); });
        connect(pictures_, &LevelPictures::outdated, listener_.get(),
                [this] { emit wishesWanted(); });
        connect(follower_, &LevelFollower::changed, listener_.get(),
                [this] { emit repaintWanted(); });
    }
    emit levelsChanged();
}

std::span<const LevelEntry> ProjectView::levels() const {
    const OpenProject* project = workspace_.document.project();
    return project != nullptr && pictures_ ? std::span(project->saved().levels)
                                           : std::span<const LevelEntry>();
}

QStringList ProjectView::problemsOf(const LevelEntry& level) const {
    QStringList texts;
    if (const QString failure = follower_->failureOf(level.scene); !failure.isEmpty())
        texts << failure;
    if (const auto& problems = pictureOf(level).problems)
        for (const Problem::Severity severity :
             {Problem::Severity::Error, Problem::Severity::Warning})
            for (const Problem& problem : *problems)
                if (problem.severity == severity)
                    texts << messageText(problem.message);
    return texts;
}

bool ProjectView::hasError(const LevelEntry& level) const {
    const auto& problems = pictureOf(level).problems;
    return !follower_->failureOf(level.scene).isEmpty() ||
           (problems &&
            std::ranges::count(*problems, Problem::Severity::Error, &Problem::severity) > 0);
}

bool ProjectView::isCurrent(const LevelEntry& level) const {
    return workspace_.document.levelFile() == toQt(level.scene);
}

void ProjectView::wish(std::vector<LevelPictures::Wish> wishes) {
    if (pictures_)
        pictures_->wish(this, std::move(wishes),
                        {workspace_.clock.hour(), workspace_.document.stateLevels()});
}

} // namespace duskline::editor
