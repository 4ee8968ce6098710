#include "editor/jobs/background.h"

#include <QLabel>
#include <QProgressDialog>

#include <future>

namespace duskline::editor {

bool runInBackground(Workspace& workspace, QWidget* parent, const QString& label,
                     std::function<void(Progress&)> work) {
    using namespace std::chrono_literals;
    const auto progress = std::make_shared<Progress>();
    const auto task = std::make_shared<std::packaged_task<void()>>(
        [progress, owned = std::move(work)] { owned(*progress); });
    std::future<void> done = task->get_future();
    workspace.workers.start([task] { (*task)(); });

    // A dialog that only flashes is worse than a moment's wait.
    if (done.wait_for(250ms) != std::future_status::ready) {
        QProgressDialog dialog(parent);
        auto* text = new QLabel(label);
        text->setTextFormat(Qt::PlainText);
        dialog.setLabel(text);
        dialog.setWindowTitle("Duskline");
        dialog.setMinimumWidth(360);
        dialog.setRange(0, 0);
        dialog.setAutoReset(false); // Or it would close at 100%, as if cancelled.
        bool isDone = false;
        QTimer poll;
        QObject::connect(&poll, &QTimer::timeout, &dialog, [&] {
            if (const int percent = progress->percent(); percent >= 0) {
                const QSignalBlocker quiet(poll); // Setting the value runs the event loop.
                dialog.setMaximum(100);
                dialog.setValue(percent);
            }
            isDone = !dialog.wasCanceled() && done.wait_for(0ms) == std::future_status::ready;
            if (isDone)
                dialog.accept();
        });
        poll.start(30);
        dialog.exec();
        if (!isDone) {
            progress->cancel();
            return false;
        }
    }
    done.get();
    return true;
}

} // namespace duskline::editor
