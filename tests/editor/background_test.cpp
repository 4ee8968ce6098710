#include "editor/jobs/background.h"
#include "tests/support/suite.h"

#include <QApplication>
#include <QProgressDialog>

#include <future>

using namespace duskline::editor;

class BackgroundTest : public QObject {
    Q_OBJECT

private slots:
    void workThatGoesOnAfterItsLastStepIsWaitedFor() {
        Workspace workspace;
        std::promise<void> release;
        QTimer watch;
        int ticksAtTheEnd = 0;
        connect(&watch, &QTimer::timeout, [&] {
            const auto* dialog = qobject_cast<QProgressDialog*>(QApplication::activeModalWidget());
            if (dialog != nullptr && dialog->value() == 100 && ++ticksAtTheEnd == 3)
                release.set_value();
        });
        watch.start(10);
        const bool isDone = runInBackground(
            workspace, nullptr, "", [released = release.get_future().share()](Progress& progress) {
                progress.report(1, 1);
                released.wait();
            });
        QVERIFY(isDone);
    }
};

DUSKLINE_SUITE("background", BackgroundTest, QApplication)
#include "background_test.moc"
