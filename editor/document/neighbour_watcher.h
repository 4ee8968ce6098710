#pragma once

#include "editor/document/document.h"

#include <QThreadPool>
#include <QTimer>

namespace duskline::editor {

/// Keeps a level's neighbours up to date, which it reads on another thread.
class NeighbourWatcher : public QObject {
    Q_OBJECT

public:
    explicit NeighbourWatcher(Document& document);

private:
    void follow();
    void read();

    Document& document_;
    std::unique_ptr<QObject> listener_; ///< To the present project.
    std::pair<Perspective, Rect> shape_;
    int latestReading_ = 0;
    QTimer settle_;
    QThreadPool reader_; ///< Last, so that its work ends before the rest goes.
};

} // namespace duskline::editor
