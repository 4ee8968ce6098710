#include "editor/window/editor_window.h"

#include "editor/app/settings.h"
#include "editor/inspector/inspector.h"
#include "editor/inspector/project_bar.h"
#include "editor/panels/autolight_offer.h"
#include "editor/panels/autolight_panel.h"
#include "editor/panels/preset_palette.h"
#include "editor/panels/probe_panel.h"
#include "editor/panels/problems_panel.h"
#include "editor/panels/scene_tree.h"
#include "editor/project/level_panel.h"
#include "editor/project/world_view.h"
#include "editor/states/state_bar.h"
#include "editor/states/state_panel.h"
#include "editor/style/icons.h"
#include "editor/style/metrics.h"
#include "editor/timeline/time_bar.h"
#include "editor/timeline/track_view.h"
#include "editor/viewport/viewport.h"
#include "editor/window/status_bar.h"

#include "editor/style/widgets.h"
#include <QDockWidget>
#include <QLineEdit>
#include <QMenu>
#include <QShortcut>
#include <QShowEvent>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolBar>
#include <QToolButton>
#include <QVBoxLayout>

namespace duskline::editor {

namespace {

QWidget* stacked(std::initializer_list<QWidget*> parts, const QWidget* stretching) {
    auto* column = new QWidget;
    auto* layout = new QVBoxLayout(column);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    for (QWidget* part : parts)
        layout->addWidget(part, part == stretching ? 1 : 0);
    return column;
}

/// Enter goes on to `results`, and Escape clears it first.
QLineEdit* searchBox(const QString& name, const QString& prompt, QWidget* results) {
    auto* box = new QLineEdit;
    box->setObjectName(name);
    box->setPlaceholderText(prompt);
    box->setAccessibleName(prompt);
    box->setClearButtonEnabled(true);
    box->addAction(icon("search", box->palette().color(QPalette::PlaceholderText)),
                   QLineEdit::LeadingPosition)
        ->setText(prompt);
    QObject::connect(box, &QLineEdit::returnPressed, results, qOverload<>(&QWidget::setFocus));
    auto* escape = new QShortcut(Qt::Key_Escape, box);
    escape->setContext(Qt::WidgetShortcut);
    QObject::connect(escape, &QShortcut::activated, box, [=] {
        box->clear();
        results->setFocus();
    });
    return box;
}

void bringUp(QDockWidget* dock) {
    dock->show();
    dock->raise();
}

void startSearch(QDockWidget* dock, QLineEdit* box) {
    bringUp(dock);
    box->setFocus();
    box->selectAll();
}

} // namespace

EditorWindow::EditorWindow(QWidget* parent, std::shared_ptr<OpenProjects> projects)
    : QMainWindow(parent), workspace_(std::move(projects)), files_(workspace_, this),
      viewport_(new Viewport(workspace_, this)), actions_(*this, workspace_, files_, *viewport_),
      status_(new StatusBar(workspace_, *viewport_)), centre_(new QSplitter(Qt::Vertical)) {
    setWindowFlags(Qt::Widget);
    setStatusBar(status_);
    setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    setDockOptions(AllowNestedDocks | AllowTabbedDocks);
    addCentre();
    addToolBar();
    addTree();
    addLevels();
    addInspector();
    addSidePanels();
    actions_.panels()->addSeparator();
    actions_.add(actions_.panels(), "focusScene", {}, tr("Go to the scene"), "F6",
                 [this] { viewport_->setFocus(); });
    actions_.add(actions_.panels(), "resetLayout", {}, tr("Reset the layout"), {},
                 [this] { resetLayout(); });
    resetLayout();

    connect(&actions_, &Actions::hintChanged, status_, &StatusBar::setHint);
    actions_["selectTool"]->setChecked(true);
    setFocusProxy(viewport_);
    connect(&workspace_.states, &StatePreview::aboutToSwitch, viewport_,
            qOverload<>(&QWidget::setFocus));
    connect(viewport_, &Viewport::menuWanted, &actions_, &Actions::showContextMenu);
    // Later, so that the file manager is not kept waiting on a dialog of ours.
    connect(viewport_, &Viewport::filesDropped, this, [this](const QStringList& files, Vec2 point) {
        QTimer::singleShot(0, this, [=, this] { files_.importing.takeFiles(files, point); });
    });
}

// The views refer to the members, so they go first.
EditorWindow::~EditorWindow() {
    hide();
    while (auto* child = findChild<QWidget*>({}, Qt::FindDirectChildrenOnly))
        delete child;
}

void EditorWindow::addCentre() {
    auto* bar = new TimeBar(workspace_, actions_["play"], actions_["showTracks"]);
    auto* tracks = new TrackView(workspace_, bar->strip());
    auto* scroller = new QScrollArea;
    scroller->setWidget(tracks);
    scroller->setWidgetResizable(true);
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setMinimumHeight(TrackView::rowHeight);
    QWidget* timeline = stacked({bar, scroller}, scroller);
    connect(tracks, &TrackView::rowChosen, scroller,
            [scroller](int y) { scroller->ensureVisible(0, y, 0, TrackView::rowHeight); });
    connect(actions_["showTracks"], &QAction::toggled, this, [=, this](bool on) {
        scroller->setVisible(on);
        timeline->setMaximumHeight(on ? QWIDGETSIZE_MAX : bar->sizeHint().height());
        const int wanted = bar->sizeHint().height() + (on ? 4 * TrackView::rowHeight + 4 : 0);
        centre_->setSizes(
            {std::max(centre_->height() - centre_->handleWidth() - wanted, 1), wanted});
    });
    QWidget* views = withWorldView();
    centre_->addWidget(
        stacked({new AutolightOffer(workspace_, actions_["autolight"], actions_["autolightAll"]),
                 views, new StateBar(workspace_)},
                views));
    centre_->addWidget(timeline);
    centre_->setChildrenCollapsible(false);
    centre_->setStretchFactor(0, 1);
    centre_->setStretchFactor(1, 0);
    setCentralWidget(centre_);
}

QWidget* EditorWindow::withWorldView() {
    auto* world = new WorldView(workspace_);
    auto* views = new QStackedWidget;
    views->addWidget(viewport_);
    views->addWidget(world);
    QAction* toggle = actions_["showWorld"];
    connect(&actions_, &Actions::worldViewWanted, views, [=, this](bool shown) {
        views->setCurrentIndex(shown ? 1 : 0);
        setFocusProxy(views->currentWidget());
        setFocus();
        status_->setZoom(shown ? world->zoom() : workspace_.view.zoom);
        status_->setHint(
            shown ? tr("Double-click a level to edit it. Drag to pan, and turn the wheel to zoom.")
                  : actions_.toolHint());
    });
    const auto showLevel = [toggle] { toggle->setChecked(false); };
    connect(&files_.opening, &OpenFlow::projectOpened, toggle,
            [toggle] { toggle->setChecked(true); });
    connect(&files_.opening, &OpenFlow::levelOpened, toggle, showLevel);
    connect(&workspace_.document, &Document::projectChanged, toggle, showLevel);
    for (QAction* action : actions_.tools() + QList{actions_["autolight"]})
        connect(action, &QAction::triggered, toggle, showLevel);
    connect(actions_["fit"], &QAction::triggered, world, &WorldView::fit);
    connect(world, &WorldView::zoomed, this, [this](double zoom) { status_->setZoom(zoom); });
    connect(actions_["actualSize"], &QAction::triggered, world,
            [world] { world->zoomBy(1 / world->zoom()); });
    connect(actions_["zoomIn"], &QAction::triggered, world,
            [world] { world->zoomBy(std::sqrt(2)); });
    connect(actions_["zoomOut"], &QAction::triggered, world,
            [world] { world->zoomBy(std::sqrt(0.5)); });
    // Queued, since the view that asks may be in the middle of a mouse event.
    connect(world, &WorldView::levelWanted, &files_.opening, &OpenFlow::openLevel,
            Qt::QueuedConnection);
    connect(viewport_, &Viewport::levelWanted, &files_.opening, &OpenFlow::openLevel,
            Qt::QueuedConnection);
    return views;
}

void EditorWindow::addToolBar() {
    QToolBar* bar = QMainWindow::addToolBar(tr("Tools"));
    bar->setObjectName("toolBar");
    bar->setMovable(false);
    bar->setIconSize({20, 20});
    const auto addLabelled = [&](QAction* action) {
        bar->addAction(action);
        qobject_cast<QToolButton*>(bar->widgetForAction(action))
            ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    };
    const auto addDropDown = [&](const QString& iconName, const QString& help, QMenu* menu) {
        QToolButton* button = iconButton(iconName, help);
        button->setPopupMode(QToolButton::InstantPopup);
        button->setMenu(menu);
        bar->addWidget(button);
    };
    bar->addActions({actions_["open"], actions_["save"], actions_["undo"], actions_["redo"]});
    bar->addSeparator();
    // The first ones are all that most levels need.
    constexpr qsizetype labelled = 4;
    for (QAction* tool : actions_.tools().first(labelled))
        addLabelled(tool);
    bar->addActions(actions_.tools().sliced(labelled));
    bar->addAction(actions_["addImage"]);
    auto* gap = new QWidget;
    gap->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    bar->addWidget(gap);
    auto* aids = new QMenu(this);
    for (const char* name : {"lighting", "gizmos", "mapShapes", "lightOnly", "things", "occluders",
                             "cost", "lantern", "frameTime"})
        aids->addAction(actions_[name]);
    aids->addMenu(findChild<QMenu*>("cameraMenu"));
    addDropDown("snap", tr("Snapping"), findChild<QMenu*>("snapMenu"));
    addDropDown("views", tr("Ways to look at the scene"), aids);
    bar->addAction(actions_["fit"]);
    const auto offerWorld = [this, bar, place = bar->addSeparator()] {
        bar->removeAction(actions_["showWorld"]);
        if (workspace_.document.project() != nullptr)
            bar->insertAction(place, actions_["showWorld"]);
    };
    connect(&workspace_.document, &Document::projectChanged, bar, offerWorld);
    bar->addAction(actions_["runGame"]);
    addLabelled(actions_["autolight"]);
    addLabelled(actions_["showDaySheet"]);
    addLabelled(actions_["export"]);
}

// None floats, since shortcuts reach only what is in the editor's own window.
QDockWidget* EditorWindow::addDock(const QString& name, const QString& title, QWidget* content) {
    auto* dock = new QDockWidget(title, this);
    dock->setObjectName(name);
    dock->setFeatures(QDockWidget::DockWidgetMovable | QDockWidget::DockWidgetClosable);
    dock->setWidget(content);
    actions_.panels()->addAction(dock->toggleViewAction());
    return dock;
}

void EditorWindow::addTree() {
    auto* tree = new SceneTree(workspace_);
    QLineEdit* search = searchBox("treeSearch", tr("Find an object"), tree);
    auto* buttons = new QToolBar;
    buttons->setIconSize({18, 18});
    for (const char* name : {"addLayer", "duplicate", "raise", "lower", "delete"})
        buttons->addAction(actions_[name]);
    tree->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(tree, &QWidget::customContextMenuRequested, this, [this, tree](QPoint point) {
        actions_.showContextMenu(tree->viewport()->mapToGlobal(point), {});
    });
    connect(search, &QLineEdit::textChanged, tree, &SceneTree::setFilter);
    connect(search, &QLineEdit::returnPressed, tree, &SceneTree::selectMatches);
    QDockWidget* dock = addDock("treeDock", tr("Layers"), stacked({search, tree, buttons}, tree));
    actions_.add(menus()[1], "findObject", "search", tr("Find an object"), "Ctrl+F",
                 [=] { startSearch(dock, search); });
}

void EditorWindow::addLevels() {
    auto* levels = new LevelPanel(workspace_);
    QLineEdit* search = searchBox("levelSearch", tr("Find a level"), levels->list());
    QDockWidget* dock = addDock("levelsDock", tr("Levels"), stacked({search, levels}, levels));
    connect(search, &QLineEdit::textChanged, levels, &LevelPanel::setFilter);
    connect(dock, &QDockWidget::visibilityChanged, levels, &LevelPanel::reconsider);
    connect(levels, &LevelPanel::levelWanted, &files_.opening, &OpenFlow::openLevel,
            Qt::QueuedConnection);
    connect(&workspace_.document, &Document::projectChanged, this, &EditorWindow::showLevelsIfAny);
    connect(&files_.opening, &OpenFlow::projectOpened, dock, [dock] { bringUp(dock); });
}

void EditorWindow::showLevelsIfAny() {
    auto* dock = findChild<QDockWidget*>("levelsDock");
    const bool hasProject = workspace_.document.project() != nullptr;
    dock->setVisible(hasProject);
    dock->toggleViewAction()->setEnabled(hasProject);
}

void EditorWindow::addInspector() {
    auto* inspector = new Inspector(workspace_);
    QLineEdit* search = searchBox("inspectorSearch", tr("Find a property"), inspector);
    connect(search, &QLineEdit::textChanged, inspector, &Inspector::setFilter);
    auto* autolight = new AutolightPanel(workspace_);
    auto* pages = new QStackedWidget;
    pages->addWidget(stacked(
        {new StatePanel(workspace_), new ProjectBar(workspace_), search, inspector}, inspector));
    pages->addWidget(autolight);
    QDockWidget* dock = addDock("inspectorDock", tr("Inspector"), pages);
    connect(&actions_, &Actions::autolightWanted, autolight, &AutolightPanel::start);
    connect(autolight, &AutolightPanel::activeChanged, this, [=, this](bool isActive) {
        viewport_->setFocus();
        pages->setCurrentIndex(isActive ? 1 : 0);
        viewport_->setGizmosShown(!isActive &&
                                  actions_["gizmos"]->isChecked()); // They hide the lamps.
        if (isActive)
            bringUp(dock);
    });
    actions_.add(menus()[1], "findProperty", {}, tr("Find a property"), "Ctrl+Shift+F",
                 [=] { startSearch(dock, search); });
}

void EditorWindow::addSidePanels() {
    addDock("paletteDock", tr("Presets"), new PresetPalette(workspace_));
    QDockWidget* probe = addDock("probeDock", tr("Probe"), new ProbePanel(workspace_));
    connect(actions_["probeTool"], &QAction::toggled, probe, [probe](bool on) {
        if (on)
            bringUp(probe);
    });
    auto* problems = new ProblemsPanel(workspace_);
    QDockWidget* dock = addDock("problemsDock", tr("Problems"), problems);
    connect(viewport_, &Viewport::effectProblemsChanged, problems,
            &ProblemsPanel::setEffectProblems);
    connect(problems, &ProblemsPanel::counted, status_, &StatusBar::setProblemCounts);
    connect(problems, &ProblemsPanel::attentionWanted, dock, [dock] { bringUp(dock); });
    connect(status_, &StatusBar::problemsWanted, dock, [dock] { bringUp(dock); });
}

void EditorWindow::resetLayout() {
    const auto dock = [this](const char* name) { return findChild<QDockWidget*>(name); };
    for (QDockWidget* each : findChildren<QDockWidget*>())
        removeDockWidget(each);
    addDockWidget(Qt::RightDockWidgetArea, dock("inspectorDock"));
    for (const char* name : {"treeDock", "paletteDock"})
        addDockWidget(Qt::LeftDockWidgetArea, dock(name));
    tabifyDockWidget(dock("treeDock"), dock("levelsDock"));
    tabifyDockWidget(dock("paletteDock"), dock("probeDock"));
    tabifyDockWidget(dock("probeDock"), dock("problemsDock"));
    for (QDockWidget* each : findChildren<QDockWidget*>())
        each->show();
    showLevelsIfAny();
    dock("treeDock")->raise();
    dock("paletteDock")->raise();
    const int letter = letterWidth(*this);
    resizeDocks({dock("treeDock"), dock("inspectorDock")}, {letter * 44, letter * 52},
                Qt::Horizontal);
    resizeDocks({dock("treeDock"), dock("paletteDock")}, {400, 300}, Qt::Vertical);
    actions_["showTracks"]->setChecked(false);
    actions_["showTracks"]->setChecked(true);
}

void EditorWindow::showEvent(QShowEvent* event) {
    const QSettings settings = userSettings();
    if (!event->spontaneous() && restoreState(settings.value("layout/docks").toByteArray())) {
        actions_["showTracks"]->setChecked(settings.value("layout/tracks", true).toBool());
        centre_->restoreState(settings.value("layout/centre").toByteArray());
        showLevelsIfAny();
    }
    // Qt makes the docks' tabs by itself.
    for (QTabBar* tabs : findChildren<QTabBar*>(Qt::FindDirectChildrenOnly))
        tabs->setAccessibleName(tr("Panels"));
}

void EditorWindow::hideEvent(QHideEvent* /*event*/) {
    QSettings settings = userSettings();
    settings.setValue("layout/docks", saveState());
    settings.setValue("layout/tracks", actions_["showTracks"]->isChecked());
    settings.setValue("layout/centre", centre_->saveState());
    workspace_.clock.setPlaying(false);
}

} // namespace duskline::editor
