#include "editor/window/editor_window.h"

#include "editor/inspector/inspector.h"
#include "editor/panels/problem_bar.h"
#include "editor/panels/scene_tree.h"
#include "editor/timeline/time_bar.h"
#include "editor/viewport/viewport.h"

#include <QDockWidget>
#include <QLabel>
#include <QMenu>
#include <QStatusBar>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace duskline::editor {

namespace {

QWidget* stacked(std::initializer_list<QWidget*> parts, const QWidget* stretching) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(0);
    for (QWidget* part : parts)
        layout->addWidget(part, part == stretching ? 1 : 0);
    return column;
}

} // namespace

EditorWindow::EditorWindow(QWidget* parent)
    : QMainWindow(parent), files_(workspace_, this), viewport_(new Viewport(workspace_, this)),
      actions_(*this, workspace_, files_, *viewport_) {
    setWindowFlags(Qt::Widget);
    addCentre();
    addToolBar();
    addDocks();
    addStatusBar();
    actions_["selectTool"]->setChecked(true);
    setFocusProxy(viewport_);
    // Later, so that the file manager is not kept waiting on a dialog of ours.
    connect(viewport_, &Viewport::filesDropped, this, [this](const QStringList& files, Vec2 point) {
        QTimer::singleShot(0, this, [=, this] { files_.takeFiles(files, point); });
    });
}

// The views refer to the members, so they go first.
EditorWindow::~EditorWindow() {
    hide();
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void EditorWindow::addCentre() {
    auto* problems = new ProblemBar(workspace_);
    connect(viewport_, &Viewport::effectProblemsChanged, problems, &ProblemBar::setEffectProblems);
    setCentralWidget(
        stacked({problems, viewport_, new TimeBar(workspace_, actions_["play"])}, viewport_));
}

void EditorWindow::addToolBar() {
    QToolBar* bar = QMainWindow::addToolBar(tr("Tools"));
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    const auto addLabelled = [&](QAction* action) {
        bar->addAction(action);
        qobject_cast<QToolButton*>(bar->widgetForAction(action))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    };
    bar->addActions({actions_["new"], actions_["open"], actions_["save"]});
    bar->addSeparator();
    bar->addActions({actions_["undo"], actions_["redo"]});
    bar->addSeparator();
    for (QAction* tool : actions_.tools())
        addLabelled(tool);
    bar->addSeparator();
    addLabelled(actions_["addImage"]);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    bar->addActions({actions_["fit"], actions_["lighting"], actions_["gizmos"]});
    bar->addSeparator();
    addLabelled(actions_["export"]);
}

void EditorWindow::addDocks() {
    const auto addDock = [this](Qt::DockWidgetArea area, const QString& title, QWidget* content) {
        auto* dock = new QDockWidget(title);
        dock->setFeatures(QDockWidget::NoDockWidgetFeatures);
        dock->setWidget(content);
        addDockWidget(area, dock);
    };
    auto* tree = new SceneTree(workspace_);
    auto* buttons = new QToolBar;
    buttons->setIconSize({18, 18});
    for (const char* name : {"addLayer", "duplicate", "raise", "lower", "delete"})
        buttons->addAction(actions_[name]);
    tree->addActions(buttons->actions());
    tree->setContextMenuPolicy(Qt::ActionsContextMenu);
    addDock(Qt::LeftDockWidgetArea, tr("Layers"), stacked({tree, buttons}, tree));
    addDock(Qt::RightDockWidgetArea, tr("Inspector"), new Inspector(workspace_));
}

void EditorWindow::addStatusBar() {
    auto* hint = new QLabel;
    auto* place = new QLabel;
    auto* zoom = new QLabel;
    hint->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    hint->setIndent(6);
    zoom->setMinimumWidth(fontMetrics().horizontalAdvance("00000%"));
    zoom->setAlignment(Qt::AlignCenter);
    statusBar()->setSizeGripEnabled(false);
    statusBar()->addWidget(hint, 1);
    statusBar()->addPermanentWidget(place);
    statusBar()->addPermanentWidget(zoom);
    connect(&actions_, &Actions::hintChanged, hint, &QLabel::setText);
    connect(&workspace_.document, &Document::announced, statusBar(),
            [this](const QString& message) { statusBar()->showMessage(message, 8000); });
    connect(viewport_, &Viewport::pointerMoved, place, [place](Vec2 point) {
        place->setText(QString::asprintf("%.0f, %.0f", std::floor(point.x), std::floor(point.y)));
    });
    connect(viewport_, &Viewport::viewChanged, zoom, [this, zoom] {
        zoom->setText(QString::asprintf("%.0f%%", viewport_->view().zoom * 100));
    });
}

} // namespace duskline::editor
