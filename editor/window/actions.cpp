#include "editor/window/actions.h"

#include "editor/app/settings.h"
#include "editor/dialogs/shortcut_list.h"
#include "editor/document/qt_values.h"
#include "editor/files/file_flows.h"
#include "editor/files/map_flow.h"
#include "editor/files/tiled_extension.h"
#include "editor/style/icons.h"
#include "editor/tools/glow_tool.h"
#include "editor/tools/map_tool.h"
#include "editor/tools/path_tool.h"
#include "editor/tools/probe_tool.h"
#include "editor/tools/shape_tools.h"
#include "editor/tools/thing_tool.h"
#include "editor/tools/tools.h"
#include "editor/tools/water_tool.h"
#include "editor/viewport/viewport.h"

#include <QActionGroup>
#include <QDir>
#include <QMenu>
#include <QRegularExpression>

namespace duskline::editor {

Actions::Actions(QWidget& editor, Workspace& workspace, FileFlows& files, Viewport& viewport)
    : editor_(editor), workspace_(workspace), viewport_(viewport) {
    addFileMenu(files);
    addEditMenu();
    addToolsMenu(files);
    addMapMenu(files);
    addProjectMenu(files);
    addDayMenu(files);
    addViewMenu();
    add(addMenu(tr("&Help")), "shortcuts", {}, tr("&Shortcuts"), "F1",
        [this] { showShortcuts(&editor_, menus_, registry_); });
}

QString Actions::toolHint() const {
    const auto chosen = std::ranges::find_if(toolActions_, &QAction::isChecked);
    return tools_.at(std::size_t(chosen - toolActions_.begin()))->hint();
}

QMenu* Actions::addMenu(const QString& title) {
    return menus_.emplace_back(new QMenu(title, &editor_));
}

QAction* Actions::adopt(QMenu* menu, QAction* action, const QString& name, const QString& keys) {
    // Chinese puts a menu's letter in brackets after the text, where a button would show it too.
    if (action->text().contains("(&"))
        action->setIconText(action->text().remove(QRegularExpression(R"(\(&.\))")));
    registry_.add(name, action, QKeySequence::listFromString(keys));
    menu->addAction(action);
    return action;
}

QAction* Actions::add(QMenu* menu, const QString& name, const QString& iconName,
                      const QString& text, const QString& keys, const std::function<void()>& run) {
    auto* action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, this);
    connect(action, &QAction::triggered, this, run);
    return adopt(menu, action, name, keys);
}

QAction* Actions::addSwitch(QMenu* menu, const QString& name, const QString& iconName,
                            const QString& text, const QString& keys, bool on,
                            const std::function<void(bool)>& set) {
    auto* action = new QAction(iconName.isEmpty() ? QIcon() : icon(iconName), text, this);
    action->setCheckable(true);
    action->setChecked(on);
    action->setIconVisibleInMenu(false);
    connect(action, &QAction::toggled, this, set);
    return adopt(menu, action, name, keys);
}

QAction* Actions::needing(std::size_t count, QAction* action) {
    const auto enable = [=, this] {
        action->setEnabled(workspace_.selection.ids().size() >= count);
    };
    enable();
    connect(&workspace_.selection, &Selection::changed, action, enable);
    return action;
}

void Actions::addFileMenu(FileFlows& files) {
    QMenu* menu = addMenu(tr("&File"));
    add(menu, "new", "new", tr("&New"), "Ctrl+N", [&] { files.opening.newScene(); });
    add(menu, "open", "open", tr("&Open…"), "Ctrl+O", [&] { files.opening.open(); });
    QMenu* recent = menu->addMenu(tr("Open &recent"));
    recent->setObjectName("recentMenu");
    connect(menu, &QMenu::aboutToShow, this, [this, recent, &files] {
        recent->clear();
        for (const QString& file : recentFiles())
            recent->addAction(asMenuText(QDir::toNativeSeparators(file)), this,
                              [&files, file] { files.opening.openFile(file); });
        recent->setEnabled(!recent->isEmpty());
    });
    add(menu, "save", "save", tr("&Save"), "Ctrl+S", [&] { files.saving.save(); });
    add(menu, "saveAs", {}, tr("Save &as…"), "Ctrl+Shift+S", [&] { files.saving.saveAs(); });
    menu->addSeparator();
    add(menu, "export", "export", tr("&Export…"), "Ctrl+E", [&] { files.exporting.exportScene(); });
    add(menu, "exportAgain", {}, tr("Export a&gain"), "F7", [&] {
        files.exporting.exportAgain();
    })->setAutoRepeat(false);
    add(menu, "bakeLight", "bake", tr("&Bake light maps…"), "Ctrl+Shift+E",
        [&] { files.exporting.bake(); });
    add(menu, "share", {}, tr("S&hare as a web page…"), {}, [&] { files.exporting.share(); });
    add(menu, "savePicture", {}, tr("Save the &view as a picture…"), "F12",
        [this, &files] { files.exporting.savePicture(viewport_.grabFrame()); });
    menu->addSeparator();
    add(menu, "runGame", "game", tr("&Play in the game"), "F5", [&] {
        files.exporting.runGame();
    })->setAutoRepeat(false);
    add(menu, "chooseGame", {}, tr("Choose the ga&me…"), {}, [&] { files.exporting.chooseGame(); });
}

void Actions::addToolsMenu(FileFlows& files) {
    QMenu* menu = addMenu(tr("&Tools"));
    auto* group = new QActionGroup(this);
    const auto addTool = [&](std::unique_ptr<Tool> owned, const QString& name,
                             const QString& iconName, const QString& text, const QString& keys) {
        Tool* tool = tools_.emplace_back(std::move(owned)).get();
        toolActions_ << group->addAction(
            addSwitch(menu, name, iconName, text, keys, false, [this, tool](bool on) {
                if (on) {
                    viewport_.setTool(tool);
                    emit hintChanged(tool->hint());
                }
            }));
    };
    addTool(std::make_unique<SelectTool>(workspace_), "selectTool", "select", tr("&Select"), "V");
    addTool(std::make_unique<LightTool>(workspace_), "lightTool", "light", tr("&Light"), "L");
    addTool(std::make_unique<GlowTool>(workspace_), "glowTool", "glow", tr("&Glow"), "W");
    addTool(std::make_unique<ThingTool>(workspace_), "thingTool", "thing", tr("&Things"), "C");
    addTool(std::make_unique<PathTool>(workspace_), "pathTool", "path", tr("Lamp &row"), "R");
    addTool(std::make_unique<OccluderTool>(workspace_), "occluderTool", "occluder", tr("&Occluder"),
            "O");
    addTool(std::make_unique<MapTool>(workspace_), "mapTool", "map", tr("From &map"), "M");
    addTool(std::make_unique<ZoneTool>(workspace_), "zoneTool", "zone", tr("&Zone"), "Z");
    addTool(std::make_unique<WaterTool>(workspace_), "waterTool", "water", tr("&Water"), "A");
    addTool(std::make_unique<VortexTool>(workspace_), "vortexTool", "vortex", tr("&Vortex"), "X");
    addTool(std::make_unique<BlackHoleTool>(workspace_), "blackHoleTool", "black_hole",
            tr("&Black hole"), "B");
    addTool(std::make_unique<ProbeTool>(workspace_), "probeTool", "probe", tr("&Probe"), "I");
    menu->addSeparator();
    add(menu, "addImage", "image", tr("Add &image…"), "Ctrl+I",
        [this, &files] { files.importing.addImages(viewport_.view().bounds().centre()); });
}

void Actions::addMapMenu(FileFlows& files) {
    QMenu* menu = addMenu(tr("&Map"));
    add(menu, "autolight", "autolight", tr("Light this l&evel"), "Ctrl+L",
        [this] { emit autolightWanted(); });
    menu->addSeparator();
    add(menu, "importMap", "map", tr("&Import a map into this scene…"), {},
        [&] { files.importing.importMap(); });
    QAction* level = add(menu, "openLevel", {}, tr("Open another &level…"), {},
                         [&] { files.opening.openAnotherLevel(); });
    QAction* update = add(menu, "updateFromMap", "sync", tr("&Update from the map"), "Ctrl+R",
                          [this] { workspace_.sources.update(); });
    QAction* unlink = add(menu, "unlinkMap", {}, tr("&Stop following the map"), {},
                          [this] { unlinkMap(workspace_); });
    menu->addSeparator();
    add(menu, "addFrame", "tiles", tr("Add a sprite from a s&heet…"), "Ctrl+Shift+I",
        [this, &files] { files.importing.addFromSheet(viewport_.view().bounds().centre()); });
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

void Actions::addProjectMenu(FileFlows& files) {
    QMenu* menu = addMenu(tr("&Project"));
    add(menu, "openFolder", "open", tr("&Open a folder of maps…"), {},
        [&] { files.project.openFolder(); });
    QAction* move = add(menu, "moveIntoProject", {}, tr("&Move this scene into a project…"), {},
                        [&] { files.project.moveIntoProject(); });
    menu->addSeparator();
    const std::array inProject{addSwitch(menu, "showWorld", "project", tr("&World view"), "E",
                                         false, [this](bool on) { emit worldViewWanted(on); }),
                               add(menu, "autolightAll", "autolight",
                                   tr("&Light all levels, and save them"), {},
                                   [&] { files.project.lightAllLevels(); }),
                               add(menu, "addMaps", "map", tr("&Add a world or a map…"), {},
                                   [&] { files.project.addMaps(); })};

    const auto enable = [=, this] {
        const bool hasProject = bool(workspace_.document.commons());
        move->setEnabled(!hasProject);
        for (QAction* action : inProject)
            action->setEnabled(hasProject);
    };
    enable();
    connect(&workspace_.document, &Document::changed, this, enable);
}

} // namespace duskline::editor
