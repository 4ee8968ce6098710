#pragma once

#include "editor/document/open_project.h"

#include <QThreadPool>

#include <atomic>
#include <mutex>

namespace duskline::editor {

/// Keeps a project's closed levels, and its list of them, in step with the map editor.
class LevelFollower : public QObject {
    Q_OBJECT

public:
    /// The project's one. It is made, and starts, when it is first asked for.
    static LevelFollower& of(OpenProject& project);
    ~LevelFollower() override;

    /// What it is doing, or nothing.
    [[nodiscard]] const QString& activity() const { return activity_; }
    /// Why a source could not be read.
    [[nodiscard]] const QStringList& failures() const { return failures_; }
    /// The same for a level's map.
    [[nodiscard]] QString failureOf(const std::string& scene) const {
        return ofLevels_.value(scene.c_str());
    }
    /// Is held by whatever is writing the project's scenes.
    [[nodiscard]] const std::shared_ptr<std::mutex>& turn() const { return turn_; }

signals:
    void changed();
    /// An image that some level uses has been written.
    void artChanged();

private:
    explicit LevelFollower(OpenProject& project);
    void notice(const QSet<QString>& files);
    void start();
    void sync(const QString& file, const Names& open);
    /// Runs it on the UI thread.
    void post(std::function<void()> work);

    OpenProject& project_;
    QString activity_;
    QStringList failures_;
    QHash<QString, QString> ofLevels_;
    std::vector<std::string> sources_;
    FileWatch watch_;
    std::shared_ptr<std::mutex> turn_ = std::make_shared<std::mutex>();
    std::atomic<bool> isStopping_ = false;
    QThreadPool worker_; ///< Last, so that its work ends before the rest goes.
};

} // namespace duskline::editor
