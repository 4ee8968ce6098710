// A studio's own tool: a list of the levels in a folder, with Duskline's editor beside it.
#include <duskline/editor_plugin.h>

#include <QApplication>
#include <QCloseEvent>
#include <QDir>
#include <QListWidget>
#include <QMainWindow>
#include <QMenuBar>
#include <QMessageBox>
#include <QPluginLoader>
#include <QSplitter>

namespace {

class LevelTool : public QMainWindow {
public:
    LevelTool(duskline::EditorPlugin& plugin, const QDir& folder)
        : editor_(plugin.createEditor(this)), folder_(folder) {
        levels_->addItems(folder.entryList({"*.dusk"}, QDir::Files));
        auto* panes = new QSplitter;
        panes->addWidget(levels_);
        panes->addWidget(editor_->widget());
        panes->setSizes({160, 1200});
        setCentralWidget(panes);
        for (QMenu* menu : editor_->menus())
            menuBar()->addMenu(menu);
        setWindowTitle("Levels[*]");
        resize(1360, 760);

        connect(editor_->widget(), SIGNAL(modifiedChanged(bool)), SLOT(setWindowModified(bool)));
        connect(levels_, &QListWidget::itemClicked, this, &LevelTool::open);
    }

    void start() {
        if (!editor_->offerRecovery() && levels_->count() > 0)
            open(levels_->item(0));
    }

protected:
    void closeEvent(QCloseEvent* event) override { event->setAccepted(editor_->confirmClose()); }

private:
    void open(const QListWidgetItem* level) {
        if (QString error;
            editor_->confirmClose() && !editor_->open(folder_.filePath(level->text()), &error)) {
            QMessageBox box(QMessageBox::Warning, "Levels", error, QMessageBox::Ok, this);
            box.setTextFormat(Qt::PlainText);
            box.exec();
        }
        const auto shown =
            levels_->findItems(QFileInfo(editor_->filePath()).fileName(), Qt::MatchExactly);
        levels_->setCurrentItem(shown.value(0));
    }

    duskline::Editor* editor_;
    QDir folder_;
    QListWidget* levels_ = new QListWidget;
};

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    QPluginLoader loader(DUSKLINE_EDITOR_PLUGIN);
    auto* plugin = qobject_cast<duskline::EditorPlugin*>(loader.instance());
    if (plugin == nullptr) {
        qCritical("%s", qPrintable(loader.errorString()));
        return 1;
    }
    LevelTool tool(*plugin, QDir(QApplication::arguments().value(1, ".")));
    tool.show();
    tool.start();
    return QApplication::exec();
}
