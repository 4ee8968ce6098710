#pragma once

#include "editor/document/document.h"
#include "editor/document/file_watch.h"
#include "exchange/sync/sync.h"
#include "scene/problems.h"

#include <QThreadPool>

namespace duskline::editor {

/// Keeps a document in step with its map and its sprite sheets, which it reads on another thread.
class SourceWatcher : public QObject {
    Q_OBJECT

public:
    explicit SourceWatcher(Document& document);

    /// Reads them now, and says what came of it.
    void update();
    /// Why the scene is not as its sources are, and what they hold that cannot be drawn.
    [[nodiscard]] const std::vector<Problem>& problems() const { return problems_; }

    /// Whether they could be read, and say something else than the scene does.
    [[nodiscard]] bool isBehind() const { return isBehind_; }

signals:
    void problemsChanged();

private:
    enum class Aim { Compare, Follow, FollowAndTell };

    void read(Aim aim);
    void take(const Reading& reading, Aim aim);

    Document& document_;
    FileWatch watch_;
    std::vector<Problem> problems_;
    int latestReading_ = 0;
    bool isApplying_ = false;
    bool isBehind_ = false;
    QThreadPool reader_; ///< Last, so that its work ends before the rest goes.
};

} // namespace duskline::editor
