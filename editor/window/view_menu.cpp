#include "editor/dialogs/day_sheet_dialog.h"
#include "editor/files/file_flows.h"
#include "editor/files/sharing.h"
#include "editor/style/icons.h"
#include "editor/timeline/time_bar.h"
#include "editor/viewport/viewport.h"
#include "editor/window/actions.h"

#include <QActionGroup>
#include <QInputDialog>
#include <QMenu>
#include <QRegularExpression>

namespace duskline::editor {

template <typename Enum>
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

void Actions::addCameraMenu(QMenu* menu) {
    Viewing& viewing = workspace_.viewing;
    auto* group = new QActionGroup(this);
    const auto addSize = [&](const QString& name, const QString& text,
                             const std::function<void()>& run) {
        QAction* action = group->addAction(add(menu, name, {}, text, {}, run));
        action->setCheckable(true);
        return action;
    };
    addSize("cameraOff", tr("None"), [&viewing] {
        viewing.set(&Viewing::Settings::camera, {});
    })->setChecked(true);
    for (const Vec2 size : {Vec2{320, 180}, {480, 270}, {640, 360}, {1280, 720}, {1920, 1080}})
        addSize(QString("camera%1").arg(size.x), QString("%1 × %2").arg(size.x).arg(size.y),
                [&viewing, size] { viewing.set(&Viewing::Settings::camera, size); });
    addSize("cameraOther", tr("Another size…"), [this, &viewing] {
        const QString typed = QInputDialog::getText(&editor_, tr("Game camera"),
                                                    tr("Width and height, such as 400 x 240"));
        const auto match = QRegularExpression(R"(([1-9]\d{0,4})\D+([1-9]\d{0,4}))").match(typed);
        if (match.hasMatch())
            viewing.set(&Viewing::Settings::camera,
                        Vec2{match.captured(1).toDouble(), match.captured(2).toDouble()});
    });
}

void Actions::addAidsTo(QMenu* menu) {
    const auto addOption = [&](const char* name, const char* iconName, const QString& text,
                               const char* keys, bool DrawOptions::*option) {
        const bool usual = DrawOptions().*option;
        addSwitch(menu, name, iconName, text, keys, true, [=, this](bool on) {
            DrawOptions options = viewport_.options();
            options.*option = on == usual;
            viewport_.setOptions(options);
        });
    };
    addOption("lighting", "moon", tr("Show &lighting"), "U", &DrawOptions::unlit);
    addOption("parallax", "layer", tr("Show pa&rallax"), "", &DrawOptions::parallax);
    addSwitch(menu, "gizmos", "gizmos", tr("Show icons and &handles"), "G", true,
              [this](bool on) { viewport_.setGizmosShown(on); });
    addSwitch(menu, "mapShapes", {}, tr("Show map mar&kers and collision outlines"), "Shift+G",
              true, [this](bool on) { workspace_.viewing.set(&Viewing::Settings::mapShapes, on); });
    menu->addSeparator();
    const auto addAid = [&](const char* name, const QString& text, const char* keys,
                            bool Viewing::Settings::*setting) {
        addSwitch(menu, name, {}, text, keys, false,
                  [this, setting](bool on) { workspace_.viewing.set(setting, on); });
    };
    addAid("lightOnly", tr("Light onl&y"), "2", &Viewing::Settings::lightOnly);
    addAid("things", tr("&What stands"), "6", &Viewing::Settings::things);
    addAid("occluders", tr("O&ccluders"), "3", &Viewing::Settings::occluders);
    addAid("cost", tr("Cost per c&ell"), "4", &Viewing::Settings::cost);
    addAid("lantern", tr("Test la&ntern on the pointer"), "N", &Viewing::Settings::lantern);
    addAid("frameTime", tr("Frame ti&me"), "5", &Viewing::Settings::frameTime);
    QMenu* camera = menu->addMenu(tr("&Game camera"));
    camera->setObjectName("cameraMenu");
    addCameraMenu(camera);
}

void Actions::addViewMenu() {
    QMenu* menu = addMenu(tr("&View"));
    add(menu, "fit", "fit", tr("&Fit the scene"), "F", [this] { viewport_.fit(); });
    needing(1, add(menu, "reveal", {}, tr("Bring the &selection into view"), "Shift+F",
                   [this] { viewport_.reveal(); }));
    add(menu, "actualSize", {}, tr("&Actual size"), "1",
        [this] { viewport_.zoomBy(1 / viewport_.view().zoom); });
    add(menu, "zoomIn", {}, tr("Zoom &in"), "+; =", [this] { viewport_.zoomBy(std::sqrt(2)); });
    add(menu, "zoomOut", {}, tr("Zoom &out"), "-", [this] { viewport_.zoomBy(std::sqrt(0.5)); });
    menu->addSeparator();
    addAidsTo(menu);
    menu->addSeparator();
    addPreviewChoice(menu->addMenu(tr("Preview &quality")), &DrawOptions::quality,
                     {tr("Low"), tr("Medium"), tr("High")});
    addPreviewChoice(menu->addMenu(tr("Preview &technique")), &DrawOptions::technique,
                     {tr("Texture"), tr("Grid")});
    panels_ = menu->addMenu(tr("&Panels"));
}

void Actions::addDayMenu(FileFlows& files) {
    QMenu* menu = addMenu(tr("&Day"));
    PreviewClock& clock = workspace_.clock;
    QAction* play = addSwitch(menu, "play", "play", tr("&Play"), "P", false,
                              [&clock](bool on) { clock.setPlaying(on); });
    connect(&clock, &PreviewClock::playingChanged, play, [play](bool playing) {
        play->setChecked(playing);
        play->setIcon(icon(playing ? "pause" : "play"));
    });
    add(menu, "lastMoment", {}, tr("Go to the moment &before"), ",",
        [this] { stepToMoment(workspace_, false); });
    add(menu, "nextMoment", {}, tr("Go to the &next moment"), ".",
        [this] { stepToMoment(workspace_, true); });
    addSwitch(menu, "showTracks", "timeline", tr("Show the &tracks"), "T", true, [](bool) {});
    menu->addSeparator();
    add(menu, "showDaySheet", "sheet", tr("Day &sheet…"), "D", [this] {
        workspace_.clock.setPlaying(false);
        DaySheetDialog(workspace_, &editor_).exec();
    });
    add(menu, "takeDay", {}, tr("Take the &day of another scene…"), {},
        [this] { takeDayFromFile(workspace_, &editor_); });
    menu->addSeparator();
    add(menu, "saveForGrading", {}, tr("&Grade in a paint program…"), {},
        [this, &files] { files.exporting.saveForGrading(viewport_.grabFrame()); });
    add(menu, "addColorTable", "lut", tr("Add a &colour table…"), {},
        [&files] { files.importing.addColorTable(); });
}

} // namespace duskline::editor
