#include "editor/inspector/buttons.h"

#include "editor/commands/create.h"
#include "editor/commands/map_lighting.h"
#include "editor/dialogs/dialogs.h"
#include "editor/document/qt_values.h"
#include "editor/files/sharing.h"
#include "editor/inspector/field.h"
#include "editor/style/icons.h"
#include "resources/built_in_effects.h"
#include "resources/day_presets.h"
#include "scene/scene_file.h"

#include "editor/commands/looks.h"
#include "editor/style/widgets.h"
#include <QFileInfo>
#include <QMenu>
#include <QPushButton>
#include <QToolButton>

#include <numeric>

namespace duskline::editor {

QWidget* makeDayPresetButton(Workspace& workspace) {
    auto* button = new QToolButton;
    auto* menu = new QMenu(button);
    button->setObjectName("dayPreset");
    button->setText(Field::tr("Day presets…"));
    button->setToolTip(Field::tr("Replace the sky, the sun, the moon and the grading"));
    button->setAutoRaise(true);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    for (const std::string_view name : dayPresets)
        menu->addAction(asLabel(name), button, [&workspace, file = std::string(name) + ".dusk"] {
            applyDay(workspace, parseScene(embeddedDay(file), file).scene);
        });
    menu->addSeparator();
    menu->addAction(Field::tr("From another scene…"), button,
                    [&workspace, button] { takeDayFromFile(workspace, button->window()); });
    return button;
}

QWidget* makeSwirlLookButton(Workspace& workspace, std::optional<std::size_t> effect) {
    auto* button = new QToolButton;
    auto* menu = new QMenu(button);
    button->setObjectName("swirlLook");
    button->setText(Field::tr("Looks…"));
    button->setAutoRaise(true);
    button->setPopupMode(QToolButton::InstantPopup);
    button->setMenu(menu);
    for (const auto& [look, name] : {std::pair(SwirlLook::Portal, Field::tr("Portal")),
                                     {SwirlLook::Fire, Field::tr("Portal of fire")},
                                     {SwirlLook::Frost, Field::tr("Portal of frost")},
                                     {SwirlLook::Whirlpool, Field::tr("Whirlpool")},
                                     {SwirlLook::Plain, Field::tr("Only the twist")}})
        menu->addAction(name, button, [&workspace, effect, chosen = look] {
            applyLook(workspace, {workspace.selection.current(), effect}, chosen);
        });
    return button;
}

QWidget* makeCastShadowsButton(Workspace& workspace, Id layer) {
    if (!wholeOf(workspace.document.scene(), *workspace.content().layer(layer)))
        return nullptr;
    auto* button = new QToolButton;
    button->setObjectName("castShadows");
    button->setText(Field::tr("Cast shadows"));
    button->setToolTip(
        Field::tr("Add an occluder that follows all of this layer, even while it is hidden"));
    QObject::connect(button, &QToolButton::clicked, button, [&workspace, layer] {
        const Layer& source = *workspace.content().layer(layer);
        if (const std::optional<Selector> whole = wholeOf(workspace.document.scene(), source))
            addRepeatedOccluder(workspace, *whole, OccluderShape::Whole, toQt(source.name));
    });
    return button;
}

QWidget* makeAddEffectButton(Workspace& workspace) {
    auto* button = new QPushButton(icon("add"), Field::tr("Add effect"));
    auto* menu = new QMenu(button);
    button->setObjectName("addEffect");
    button->setEnabled(
        workspace.content().find<Sprite>(workspace.selection.current())->effects.size() <
        limits::effectsPerSprite);
    button->setMenu(menu);

    // Adding an effect rebuilds the inspector, so it waits until the menu has closed.
    const auto add = [&](const QString& label, const std::function<void(QWidget*)>& run) {
        QObject::connect(
            menu->addAction(label), &QAction::triggered, button, [=] { run(button->window()); },
            Qt::QueuedConnection);
    };
    const auto addCustom = [&workspace](QWidget* window, const QString& source) {
        attempt(window, Field::tr("The effect cannot be used."), [&] {
            CustomEffect effect;
            effect.source = loadAsset(workspace.document, Kind::EffectPath, source);
            addEffect(workspace, workspace.selection.current(), effect);
        });
    };
    add(Field::tr("Vortex"), [&workspace](QWidget*) {
        addEffect(workspace, workspace.selection.current(), startingVortex());
    });
    for (const std::string_view name : builtInEffects)
        add(asLabel(name),
            [=](QWidget* window) { addCustom(window, toQt(builtInPrefix) + toQt(name)); });
    menu->addSeparator();
    add(Field::tr("From a file…"), [=, &workspace](QWidget* window) {
        if (const QString file =
                askForEffect(window, QFileInfo(workspace.document.filePath()).path());
            !file.isEmpty())
            addCustom(window, file);
    });
    return button;
}

QList<QWidget*> makeEffectButtons(Workspace& workspace, Id sprite, std::size_t index) {
    const std::size_t count = workspace.content().find<Sprite>(sprite)->effects.size();
    QList<QWidget*> buttons;
    const auto add = [&](const QString& name, const QString& iconName, const QString& label,
                         auto change) {
        QToolButton* button = iconButton(iconName, label);
        button->setObjectName(name);
        QObject::connect(button, &QToolButton::clicked, button, [=, &workspace] {
            Document& document = workspace.document;
            const std::vector<Effect>& before = document.original().find<Sprite>(sprite)->effects;
            std::vector<std::size_t> places(before.size());
            std::iota(places.begin(), places.end(), 0);
            change(places);
            SetEffects edit{sprite, {}};
            for (const std::size_t place : places)
                edit.effects.push_back(before[place]);
            SetStates followed{document.scene().states};
            followEffects(followed.states, sprite, places);
            document.edit(label, {std::move(edit), std::move(followed)});
        });
        buttons << button;
    };
    if (index > 0)
        add("effectEarlier", "up", Field::tr("Apply effect earlier"),
            [=](std::vector<std::size_t>& all) { std::swap(all[index], all[index - 1]); });
    if (index + 1 < count)
        add("effectLater", "down", Field::tr("Apply effect later"),
            [=](std::vector<std::size_t>& all) { std::swap(all[index], all[index + 1]); });
    add("removeEffect", "delete", Field::tr("Remove effect"),
        [=](std::vector<std::size_t>& all) { all.erase(all.begin() + std::ptrdiff_t(index)); });
    return buttons;
}

} // namespace duskline::editor
