#include "editor/window/actions.h"

#include "editor/commands/create.h"
#include "editor/style/icons.h"
#include "editor/tools/map_tool.h"
#include "editor/tools/shape_tools.h"
#include "editor/tools/tools.h"
#include "editor/viewport/viewport.h"
#include "editor/window/file_flow.h"
#include "editor/window/map_flow.h"
#include "editor/window/tiled_extension.h"

#include <QActionGroup>
#include <QMenu>

namespace duskline::editor {

Actions::Actions(QWidget& editor, Workspace& workspace, FileFlow& files, Viewport& viewport)
    : editor_(editor), workspace_(workspace), viewport_(viewport) {
    addFileMenu(files);
    addEditMenu();
    addToolsMenu(files);
    addMapMenu(files);
    addViewMenu();
}

QAction* Actions::operator[](const QString& name) const {
    return findChild<QAction*>(name);
}

QMenu* Actions::addMenu(const QString& title) {
    return menus_.emplace_back(new QMenu(title, &editor_));
}

QAction* Actions::adopt(QMenu* menu, QAction* action, const QString& name,
                        const QKeySequence& keys) {
    action->setObjectName(name);
    action->setShortcut(keys);
    action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
    if (!keys.isEmpty())
        action->setToolTip(action->iconText() + " (" + keys.toString(QKeySequence::NativeText) +
                           ")");
    editor_.addAction(action);
    menu->addAction(action);
    return action;
}

QAction* Actions::add(QMenu* menu, const QString& name, const QString& iconName,
                      const QString& text, const QKeySequence& keys,
                      const std::function<void()>& run) {
    auto* action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, this);
    connect(action, &QAction::triggered, this, run);
    return adopt(menu, action, name, keys);
}

QAction* Actions::addSwitch(QMenu* menu, const QString& name, const QString& iconName,
                            const QString& text, const QKeySequence& keys, bool on,
                            const std::function<void(bool)>& set) {
    auto* action = new QAction(icon(iconName), text, this);
    action->setCheckable(true);
    action->setChecked(on);
    action->setIconVisibleInMenu(false);
    connect(action, &QAction::toggled, this, set);
    return adopt(menu, action, name, keys);
}

void Actions::addFileMenu(FileFlow& files) {
    QMenu* menu = addMenu(tr("&File"));
    add(menu, "new", "new", tr("&New"), QKeySequence::New, [&] { files.newScene(); });
    add(menu, "open", "open", tr("&Open…"), QKeySequence::Open, [&] { files.open(); });
    add(menu, "save", "save", tr("&Save"), QKeySequence::Save, [&] { files.save(); });
    add(menu, "saveAs", {}, tr("Save &as…"), tr("Ctrl+Shift+S"), [&] { files.saveAs(); });
    menu->addSeparator();
    add(menu, "export", "export", tr("&Export…"), tr("Ctrl+E"), [&] { files.exportScene(); });
}

void Actions::addEditMenu() {
    QMenu* menu = addMenu(tr("&Edit"));
    const QUndoStack& stack = workspace_.document.undoStack();
    adopt(menu, stack.createUndoAction(this), "undo", QKeySequence::Undo)->setIcon(icon("undo"));
    QAction* redo = adopt(menu, stack.createRedoAction(this), "redo", tr("Ctrl+Shift+Z"));
    redo->setIcon(icon("redo"));
    redo->setShortcuts({redo->shortcut(), tr("Ctrl+Y")});
    menu->addSeparator();
    add(menu, "addLayer", "add-layer", tr("Add &layer"), tr("Ctrl+Shift+N"),
        [this] { addLayer(workspace_); });
    const QList<QAction*> needSelection{
        add(menu, "duplicate", "duplicate", tr("D&uplicate"), tr("Ctrl+D"),
            [this] { duplicateSelection(workspace_); }),
        add(menu, "raise", "up", tr("Bring &forward"), tr("Ctrl+]"),
            [this] { restackSelection(workspace_, true); }),
        add(menu, "lower", "down", tr("Send &backward"), tr("Ctrl+["),
            [this] { restackSelection(workspace_, false); }),
        add(menu, "delete", "delete", tr("&Delete"), QKeySequence::Delete,
            [this] { deleteSelection(workspace_); })};
    needSelection.back()->setShortcuts({Qt::Key_Delete, Qt::Key_Backspace});
    const auto enable = [=, this] {
        for (QAction* action : needSelection)
            action->setEnabled(!workspace_.selection.ids().empty());
    };
    enable();
    connect(&workspace_.selection, &Selection::changed, this, enable);
}

void Actions::addToolsMenu(FileFlow& files) {
    QMenu* menu = addMenu(tr("&Tools"));
    auto* group = new QActionGroup(this);
    const auto addTool = [&](std::unique_ptr<Tool> owned, const QString& name,
                             const QString& iconName, const QString& text,
                             const QKeySequence& keys) {
        Tool* tool = tools_.emplace_back(std::move(owned)).get();
        toolActions_ << group->addAction(
            addSwitch(menu, name, iconName, text, keys, false, [this, tool](bool on) {
                if (on) {
                    viewport_.setTool(tool);
                    emit hintChanged(tool->hint());
                }
            }));
    };
    addTool(std::make_unique<SelectTool>(workspace_), "selectTool", "select", tr("&Select"),
            tr("V"));
    addTool(std::make_unique<LightTool>(workspace_), "lightTool", "light", tr("&Light"), tr("L"));
    addTool(std::make_unique<OccluderTool>(workspace_), "occluderTool", "occluder", tr("&Occluder"),
            tr("O"));
    addTool(std::make_unique<MapTool>(workspace_), "mapTool", "map", tr("From &map"), tr("M"));
    addTool(std::make_unique<ZoneTool>(workspace_), "zoneTool", "zone", tr("&Zone"), tr("Z"));
    addTool(std::make_unique<VortexTool>(workspace_), "vortexTool", "vortex", tr("&Vortex"),
            tr("X"));
    addTool(std::make_unique<BlackHoleTool>(workspace_), "blackHoleTool", "black_hole",
            tr("&Black hole"), tr("B"));
    menu->addSeparator();
    add(menu, "addImage", "image", tr("Add &image…"), tr("Ctrl+I"),
        [this, &files] { files.addImages(viewport_.view().bounds().centre()); });
}

void Actions::addMapMenu(FileFlow& files) {
    QMenu* menu = addMenu(tr("&Map"));
    add(menu, "importMap", "map", tr("&Import a map into this scene…"), {},
        [&] { files.importMap(); });
    QAction* level = add(menu, "openLevel", {}, tr("Open another &level…"), {},
                         [&] { files.openAnotherLevel(); });
    QAction* update = add(menu, "updateFromMap", "sync", tr("&Update from the map"), tr("Ctrl+R"),
                          [this] { workspace_.sources.update(); });
    QAction* unlink = add(menu, "unlinkMap", {}, tr("&Stop following the map"), {},
                          [this] { unlinkMap(workspace_); });
    menu->addSeparator();
    add(menu, "addFrame", "tiles", tr("Add a sprite from a s&heet…"), tr("Ctrl+Shift+I"),
        [this, &files] { files.addFromSheet(viewport_.view().bounds().centre()); });
    menu->addSeparator();
    add(menu, "installTiledExtension", {}, tr("Install the &Tiled extension"), {},
        [this] { offerTiledExtension(&editor_); });

    const auto enable = [=, this] {
        const Scene& scene = workspace_.document.scene();
        level->setEnabled(scene.map && !scene.map->level.empty());
        update->setEnabled(scene.map || !scene.sheets.empty());
        unlink->setEnabled(scene.map.has_value());
    };
    enable();
    connect(&workspace_.document, &Document::changed, this, enable);
}

template <class Enum>
void Actions::addPreviewChoice(QMenu* menu, Enum DrawOptions::*option, const QStringList& labels) {
    auto* group = new QActionGroup(this);
    for (int i = 0; i < labels.size(); ++i) {
        const bool isDefault = Enum(i) == DrawOptions().*option;
        QAction* action = menu->addAction(
            isDefault ? tr("%1 (a game’s default)").arg(labels[i]) : labels[i], this, [=, this] {
                DrawOptions options = viewport_.options();
                options.*option = Enum(i);
                viewport_.setOptions(options);
            });
        action->setCheckable(true);
        action->setChecked(isDefault);
        group->addAction(action);
    }
}

void Actions::addViewMenu() {
    QMenu* menu = addMenu(tr("&View"));
    PreviewClock& clock = workspace_.clock;
    QAction* play = addSwitch(menu, "play", "play", tr("&Play"), tr("P"), false,
                              [&clock](bool on) { clock.setPlaying(on); });
    connect(&clock, &PreviewClock::playingChanged, play, [play](bool playing) {
        play->setChecked(playing);
        play->setIcon(icon(playing ? "pause" : "play"));
    });
    menu->addSeparator();
    add(menu, "fit", "fit", tr("&Fit the scene"), tr("F"), [this] { viewport_.fit(); });
    add(menu, "actualSize", {}, tr("&Actual size"), tr("1"),
        [this] { viewport_.zoomBy(1 / viewport_.view().zoom); });
    add(menu, "zoomIn", {}, tr("Zoom &in"), tr("+"), [this] {
        viewport_.zoomBy(std::sqrt(2));
    })->setShortcuts({tr("+"), tr("=")});
    add(menu, "zoomOut", {}, tr("Zoom &out"), tr("-"),
        [this] { viewport_.zoomBy(std::sqrt(0.5)); });
    menu->addSeparator();
    addSwitch(menu, "lighting", "moon", tr("Show &lighting"), tr("U"), true, [this](bool on) {
        DrawOptions options = viewport_.options();
        options.unlit = !on;
        viewport_.setOptions(options);
    });
    addSwitch(menu, "parallax", "layer", tr("Show pa&rallax"), {}, true, [this](bool on) {
        DrawOptions options = viewport_.options();
        options.parallax = on;
        viewport_.setOptions(options);
    });
    addSwitch(menu, "gizmos", "gizmos", tr("Show icons and &handles"), tr("G"), true,
              [this](bool on) { viewport_.setGizmosShown(on); });
    addPreviewChoice(menu->addMenu(tr("Preview &quality")), &DrawOptions::quality,
                     {tr("Low"), tr("Medium"), tr("High")});
    addPreviewChoice(menu->addMenu(tr("Preview &technique")), &DrawOptions::technique,
                     {tr("Texture"), tr("Grid")});
}

} // namespace duskline::editor
